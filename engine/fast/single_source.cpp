#include "fast/single_source.hpp"

#include <limits>

#include "core/progress.hpp"
#include "fast/radix_queue.hpp"

namespace pathlight {
namespace {

/// Distances in lanes of any width. Parents are arcs until `finished`.
template <class Lane>
struct Labels {
  static constexpr Lane unreached = std::numeric_limits<Lane>::max();

  Labels(const PackedGraph& graph, Vertex source)
      : distance(graph.vertex_count(), unreached), parent(graph.vertex_count(), none) {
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

/// The arcs that leave a batch of vertices, in one list.
///
/// Vertex by vertex, each step would wait for three loads from memory and then guess wrongly at two
/// branches. In separate passes without branches, the processor has many loads under way at once.
class Frontier {
 public:
  explicit Frontier(const PackedGraph& graph) : graph_(graph) {}

  /// Calls `visit(arc, to, weight)` for the arcs of `vertices` that `keeps(to, weight)`. The test
  /// may be out of date by then, so `visit` has to repeat it.
  template <class Keeps, class Visit>
  void scan(std::span<const Vertex> vertices, Keeps keeps, Visit visit) {
    const std::int32_t* first = graph_.first.data();
    const PackedGraph::Arc* arcs = graph_.arcs.data();
    for (std::size_t start = 0; start < vertices.size(); start += chunk) {
      const std::size_t size = std::min(chunk, vertices.size() - start);
      std::size_t total = 0;
      for (std::size_t i = 0; i < size; ++i) {
        const Vertex from = vertices[start + i];
        ranges_[i] = {first[from], first[from + 1]};
        total += ranges_[i].end - ranges_[i].begin;
      }
      if (list_.size() < total + burst) list_.resize(2 * (total + burst));
      std::int32_t* list = list_.data();
      std::int32_t* out = list;
      for (std::size_t i = 0; i < size; ++i) {
        const auto [begin, end] = ranges_[i];
        // Writing a fixed number spares most vertices a loop of unknown length.
        for (int k = 0; k < burst; ++k) out[k] = begin + k;
        for (int k = burst; k < end - begin; ++k) out[k] = begin + k;
        out += end - begin;
      }
      std::size_t kept = 0;
      for (std::size_t i = 0; i < total; ++i) {
        const std::int32_t arc = list[i];
        list[kept] = arc;
        kept += keeps(arcs[arc].to, arcs[arc].weight) ? 1 : 0;
      }
      for (std::size_t i = 0; i < kept; ++i) visit(list[i], arcs[list[i]].to, arcs[list[i]].weight);
    }
  }

 private:
  static constexpr std::size_t chunk = 256;
  static constexpr int burst = 8;

  struct Range {
    std::int32_t begin;
    std::int32_t end;
  };

  const PackedGraph& graph_;
  std::array<Range, chunk> ranges_{};
  std::vector<std::int32_t> list_;
};

/// BFS and 0-1 BFS, a layer at a time. Lanes count the edges that are not free.
PathTree by_layers(const PackedGraph& graph, Vertex source) {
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
    frontier.scan(batch, gains, [&](std::int32_t arc, Vertex to, std::int32_t weight) {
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
std::optional<PathTree> nearest_first(const PackedGraph& graph, Vertex source) {
  Labels<Lane> labels(graph, source);
  Lane* distance = labels.distance.data();
  const std::int32_t* first = graph.first.data();
  const PackedGraph::Arc* arcs = graph.arcs.data();
  RadixQueue<Lane> queue;
  queue.push(0, source);
  for (std::vector<typename RadixQueue<Lane>::Entry> batch; queue.take_least(batch);) {
    const Lane here = batch.front().key;
    if (here >= labels.unreached - graph.heaviest) return std::nullopt;
    for (const auto entry : batch) {
      if (distance[entry.vertex] != here) continue;
      for (int arc = first[entry.vertex], end = first[entry.vertex + 1]; arc < end; ++arc) {
        const auto [to, weight] = arcs[arc];
        if (here + weight >= distance[to]) continue;
        distance[to] = here + weight;
        labels.parent[to] = arc;
        queue.push(here + weight, to);
      }
    }
  }
  return labels.finished(graph);
}

/// Bellman-Ford, passing over the vertices that have not improved since their arcs were last tried.
std::optional<PathTree> by_passes(const PackedGraph& graph, Vertex source) {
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

}  // namespace

std::optional<PathTree> fast_search(const PackedGraph& graph, Algorithm algorithm, Vertex source) {
  if (algorithm == Algorithm::bellman_ford) return by_passes(graph, source);
  if (algorithm != Algorithm::dijkstra) return by_layers(graph, source);
  auto narrow = nearest_first<std::uint32_t>(graph, source);
  if (narrow) return narrow;
  return nearest_first<std::uint64_t>(graph, source);
}

}  // namespace pathlight
