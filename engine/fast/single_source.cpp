#include "fast/single_source.hpp"

#include <limits>

#include "core/progress.hpp"
#include "fast/frontier.hpp"
#include "fast/radix_queue.hpp"

namespace pathlight {
namespace {

/// Distances in lanes of any width. Parents are arcs until `finished`.
template <class Lane>
struct Labels {
  static constexpr Lane unreached = std::numeric_limits<Lane>::max();

  Labels(const PackedGraph& graph, Vertex source)
      : distance(graph.vertex_count(), unreached), parent(graph.vertex_count(), none) {
    assert(source >= 0 && source < graph.vertex_count());
    distance[source] = 0;
  }

  /// `unit` is the weight that one in a lane stands for.
  PathTree finished(const PackedGraph& graph, Distance unit = 1) {
    PathTree tree(0);
    tree.distance.resize(distance.size());
    for (std::size_t v = 0; v < distance.size(); ++v) {
      tree.distance[v] =
          distance[v] == unreached ? infinity : static_cast<Distance>(distance[v]) * unit;
      if (parent[v] != none) parent[v] = graph.edges[parent[v]];
    }
    tree.parent = std::move(parent);
    return tree;
  }

  std::vector<Lane> distance;
  std::vector<std::int32_t> parent;
};

/// BFS. All that it looks up at random is one bit a vertex, and results are written at the end.
PathTree breadth_first(const PackedGraph& graph, Vertex source) {
  const Vertex count = graph.vertex_count();
  PathTree tree(count);
  std::vector<std::uint32_t> seen((count / 32) + 1);
  std::vector<Vertex> queue(count, source);
  std::vector<std::int32_t> entered_by(count);
  seen[source / 32] = 1U << (source % 32);
  std::vector<std::size_t> layers{0};
  std::vector<std::uint32_t> gathered;
  Frontier frontier(graph);
  for (std::size_t tail = 1; layers.back() < tail;) {
    const std::span layer(queue.data() + layers.back(), queue.data() + tail);
    layers.push_back(tail);
    frontier.for_each_list(layer, [&](std::span<const std::int32_t> arcs) {
      const Vertex* heads = graph.heads.data();
      std::uint32_t* bits = seen.data();
      if (gathered.size() < arcs.size()) gathered.resize(2 * arcs.size());
      std::uint32_t* ends = gathered.data();
      for (std::size_t i = 0; i < arcs.size(); ++i) ends[i] = heads[arcs[i]];
      Vertex* vertices = queue.data();
      std::int32_t* entries = entered_by.data();
      std::size_t end = tail;
      for (std::size_t i = 0; i < arcs.size(); ++i) {
        const std::uint32_t to = ends[i];
        if (((bits[to / 32] >> (to % 32)) & 1) != 0) continue;
        bits[to / 32] |= 1U << (to % 32);
        vertices[end] = static_cast<Vertex>(to);
        entries[end++] = arcs[i];
      }
      tail = end;
    });
  }
  // Writing at random is the dear part, so depth and arc travel in one word, and are parted in
  // order.
  for (std::size_t depth = 1; depth + 1 < layers.size(); ++depth) {
    for (std::size_t i = layers[depth]; i < layers[depth + 1]; ++i) {
      tree.distance[queue[i]] = (static_cast<Distance>(depth) << 32) | entered_by[i];
    }
  }
  for (Vertex vertex = 0; vertex < count; ++vertex) {
    Distance& word = tree.distance[vertex];
    if (word == infinity) continue;
    tree.parent[vertex] = graph.edges[word & INT32_MAX];
    word = (word >> 32) * graph.heaviest;
  }
  tree.distance[source] = 0;
  return tree;
}

/// 0-1 BFS, a layer at a time. Lanes count the edges that are not free.
PathTree zero_one_by_levels(const PackedGraph& graph, Vertex source) {
  Labels<std::uint32_t> labels(graph, source);
  std::uint32_t* distance = labels.distance.data();
  Frontier frontier(graph);
  std::vector<Vertex> batch{source};
  std::vector<Vertex> same;
  std::vector<Vertex> next;
  for (std::uint32_t here = 0; !batch.empty();) {
    const auto gains = [=](Vertex to, std::int32_t weight) {
      return here + (weight != 0 ? 1 : 0) < distance[to];
    };
    frontier.scan(batch, gains, [&](std::int32_t arc) {
      const auto [to, weight] = graph.arcs[arc];
      if (!gains(to, weight)) return;
      distance[to] = here + (weight != 0 ? 1 : 0);
      labels.parent[to] = arc;
      (weight != 0 ? next : same).push_back(to);
    });
    batch.clear();
    if (!same.empty()) {
      batch.swap(same);
      continue;
    }
    ++here;
    std::erase_if(next, [=](Vertex vertex) { return distance[vertex] != here; });
    batch.swap(next);
  }
  return labels.finished(graph, graph.heaviest);
}

/// Gives up as soon as a sum might not fit its lane.
template <class Lane>
std::optional<PathTree> radix_dijkstra(const PackedGraph& graph, Vertex source) {
  Labels<Lane> labels(graph, source);
  Lane* distance = labels.distance.data();
  const std::int32_t* first = graph.first.data();
  const PackedGraph::Arc* arcs = graph.arcs.data();
  RadixQueue<Lane> queue;
  queue.push(0, source);
  Frontier frontier(graph);
  std::vector<Vertex> fresh;
  for (std::vector<typename RadixQueue<Lane>::Entry> batch; queue.take_least(batch);) {
    const Lane here = batch.front().key;
    if (here >= labels.unreached - graph.heaviest) return std::nullopt;
    const auto gains = [=](Vertex to, std::int32_t weight) { return here + weight < distance[to]; };
    const auto relax = [&](std::int32_t arc) {
      const auto [to, weight] = arcs[arc];
      if (!gains(to, weight)) return;
      distance[to] = here + weight;
      labels.parent[to] = arc;
      queue.push(here + weight, to);
    };
    if (batch.size() >= 16) {
      fresh.resize(batch.size());
      std::ranges::transform(batch, fresh.begin(), [&](auto entry) {
        return entry.vertex | (distance[entry.vertex] == here ? 0 : none);
      });
      std::erase(fresh, none);
      frontier.scan(fresh, gains, relax);
      continue;
    }
    for (const auto [key, from] : batch) {
      if (distance[from] != here) continue;
      for (int arc = first[from], end = first[from + 1]; arc < end; ++arc) relax(arc);
    }
  }
  return labels.finished(graph);
}

}  // namespace

std::optional<PathTree> fast_bfs(const PackedGraph& graph, Vertex source) {
  return breadth_first(graph, source);
}

std::optional<PathTree> fast_zero_one_bfs(const PackedGraph& graph, Vertex source) {
  return zero_one_by_levels(graph, source);
}

std::optional<PathTree> fast_dijkstra(const PackedGraph& graph, Vertex source) {
  // With heavier edges the narrow lanes would mostly overflow, late in the run.
  if (graph.heaviest < 1 << 28) {
    if (auto narrow = radix_dijkstra<std::uint32_t>(graph, source)) return narrow;
  }
  return radix_dijkstra<std::uint64_t>(graph, source);
}

/// It passes over the vertices that have not improved since their arcs were last tried.
std::optional<PathTree> fast_bellman_ford(const PackedGraph& graph, Vertex source) {
  const Vertex count = graph.vertex_count();
  Labels<Distance> labels(graph, source);
  std::vector<std::uint8_t> improved(count);
  improved[source] = 1;
  for (Vertex pass = 0; pass < count; ++pass) {
    if (pass % 64 == 63) report_progress(pass, count);
    bool changed = false;
    for (Vertex from = 0; from < count; ++from) {
      if (improved[from] == 0) continue;
      improved[from] = 0;
      const Distance here = labels.distance[from];
      // No path without a cycle is this short.
      if (here < Distance{INT32_MIN} * count) return std::nullopt;
      for (int arc = graph.first[from], end = graph.first[from + 1]; arc < end; ++arc) {
        const auto [to, weight] = graph.arcs[arc];
        if (here + weight >= labels.distance[to]) continue;
        labels.distance[to] = here + weight;
        labels.parent[to] = arc;
        improved[to] = 1;
        changed = true;
      }
    }
    if (!changed) return labels.finished(graph);
  }
  return std::nullopt;
}

}  // namespace pathlight
