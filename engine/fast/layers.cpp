// BFS, a layer at a time.

#include <array>
#include <utility>

#include "fast/pace.hpp"
#include "fast/single_source.hpp"

namespace pathlight {
namespace {

/// All that it looks up at random is one bit a vertex. Writing at random is the dear part, so depth
/// and arc travel in one word, and are parted in order at the end.
class Layers {
 public:
  Layers(const PackedGraph& graph, Vertex source)
      : graph_(graph),
        tree_(graph.vertex_count()),
        seen_((graph.vertex_count() / 32) + 1),
        source_(source) {
    seen_[source / 32] = 1U << (source % 32);
  }

  PathTree search() {
    std::vector<Vertex> layer{source_};
    std::vector<Vertex> next;
    for (Distance depth = 1; !layer.empty(); ++depth) {
      for (std::size_t at = 0; at < layer.size(); at += chunk) {
        scan({&layer[at], std::min(chunk, layer.size() - at)}, depth, next);
      }
      layer.swap(next);
      next.clear();
    }
    for (Vertex start = 0; start < graph_.vertex_count(); start += 4096) part_words(start, 4096);
    tree_.distance[source_] = 0;
    return std::move(tree_);
  }

 private:
  static constexpr std::size_t chunk = 256;

  struct Found {
    Vertex vertex;
    std::int32_t arc;
  };

  [[gnu::noinline]] void scan(std::span<const Vertex> vertices, Distance depth,
                              std::vector<Vertex>& next) {
    const std::int32_t* first = graph_.first.data();
    const Vertex* heads = graph_.heads.data();
    const std::span ranges = std::span(ranges_).first(vertices.size());
    std::size_t total = 0;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      ranges[i] = {first[vertices[i]], first[vertices[i] + 1]};
      total += ranges[i].second - ranges[i].first;
    }
    if (total == 0) return;
    if (found_.size() < total) found_.resize(2 * total);
    // Nothing waits for these loads, so they bring all the arcs into the cache at once.
    Vertex touched = 0;
    for (const auto& [begin, end] : ranges) touched ^= heads[std::max(end, 1) - 1];
    touched_ = touched;

    std::uint32_t* seen = seen_.data();
    Found* found = found_.data();
    for (const auto& [begin, end] : ranges) {
#pragma GCC unroll 1
      for (std::int32_t arc = begin; arc < end; ++arc) {
        const std::uint32_t to = heads[arc];
        if (((seen[to / 32] >> (to % 32)) & 1) != 0) continue;
        seen[to / 32] |= 1U << (to % 32);
        *found++ = {static_cast<Vertex>(to), arc};
      }
    }
    const std::size_t before = next.size();
    next.resize(before + (found - found_.data()));
    Vertex* queued = next.data() + before;
    Distance* words = tree_.distance.data();
    for (const auto [vertex, arc] : std::span(found_.data(), found)) {
      *queued++ = vertex;
      words[vertex] = (depth << 32) | arc;
    }
    pace_.report(static_cast<std::int64_t>(total), std::ssize(graph_.heads));
  }

  [[gnu::noinline]] void part_words(Vertex start, Vertex count) {
    const EdgeId* edges = graph_.edges.data();
    Distance* words = tree_.distance.data();
    EdgeId* parent = tree_.parent.data();
    const Distance weight = graph_.heaviest;
    for (Vertex at = start, end = std::min(start + count, graph_.vertex_count()); at < end; ++at) {
      if (words[at] == infinity) continue;
      parent[at] = edges[words[at] & INT32_MAX];
      words[at] = (words[at] >> 32) * weight;
    }
  }

  const PackedGraph& graph_;
  PathTree tree_;
  std::vector<std::uint32_t> seen_;
  Vertex source_;
  std::array<std::pair<std::int32_t, std::int32_t>, chunk> ranges_{};
  std::vector<Found> found_;
  volatile Vertex touched_ = 0;
  Pace pace_;
};

}  // namespace

PathTree fast_bfs(const PackedGraph& graph, Vertex source) {
  return Layers(graph, source).search();
}

}  // namespace pathlight
