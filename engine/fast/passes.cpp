// Bellman-Ford that passes over the vertices that have not improved, and sees a negative cycle as
// soon as the parents form one.

#include <bit>

#include "fast/lane_tree.hpp"
#include "fast/pace.hpp"
#include "fast/single_source.hpp"
#include "search/bellman_ford.hpp"

namespace pathlight {
namespace {

class Passes {
 public:
  Passes(const PackedGraph& graph, Sources sources)
      : graph_(graph),
        tree_(graph, sources),
        previous_(graph.vertex_count(), none),
        improved_((graph.vertex_count() / 64) + 1) {
    for (const Vertex source : sources) flag(source);
  }

  BellmanFordResult search() {
    const Vertex count = graph_.vertex_count();
    // Looking costs about as much as trying a few arcs for each vertex.
    const std::int64_t between_looks = 4 * std::int64_t{count};
    std::int64_t looked_at = 0;
    for (bool goes_on = true; goes_on;) {
      std::int64_t tried = 0;
      for (std::size_t word = 0; word < improved_.size(); ++word) {
        if (improved_[word] != 0) tried += scan(word);
      }
      goes_on = tried > 0;
      if (pace_.add(tried + std::ssize(improved_))) report_rest();
      if (pace_.tried - looked_at < between_looks) continue;
      looked_at = pace_.tried;
      sink_cycles();
    }
    return {tree_.finished(graph_), std::move(cycle_)};
  }

 private:
  void flag(Vertex vertex) { improved_[vertex / 64] |= std::uint64_t{1} << (vertex % 64); }

  /// Tries the arcs of the improved vertices of one word, in order, and counts them.
  [[gnu::noinline]] std::int64_t scan(std::size_t word) {
    Distance* distance = tree_.distance.data();
    const PackedGraph::Arc* arcs = graph_.arcs.data();
    std::int64_t tried = 0;
    for (std::uint64_t ahead = ~std::uint64_t{0}; (improved_[word] & ahead) != 0;) {
      const int bit = std::countr_zero(improved_[word] & ahead);
      improved_[word] ^= std::uint64_t{1} << bit;
      ahead = ~std::uint64_t{1} << bit;
      const auto from = static_cast<Vertex>((word * 64) + bit);
      const Distance here = distance[from];
      if (here == minus_infinity) continue;
      const std::int32_t end = graph_.first[from + 1];
      tried += end - graph_.first[from];
      for (std::int32_t arc = graph_.first[from]; arc < end; ++arc) {
        const auto [to, weight] = arcs[arc];
        if (here + weight >= distance[to]) continue;
        distance[to] = here + weight;
        tree_.parent[to] = arc;
        previous_[to] = from;
        flag(to);
      }
    }
    return tried;
  }

  /// A cycle of parents is always negative, and going round a negative cycle makes one in the end.
  [[gnu::noinline]] void sink_cycles() {
    walked_from_.assign(previous_.size(), none);
    for (Vertex start = 0; start < graph_.vertex_count(); ++start) {
      Vertex at = start;
      for (; at != none && walked_from_[at] == none; at = previous_[at]) walked_from_[at] = start;
      if (at == none || walked_from_[at] != start) continue;
      if (cycle_.edges.empty()) cycle_ = cycle_through(at);
      sink(at);
    }
  }

  [[nodiscard]] Route cycle_through(Vertex start) const {
    return detail::cycle_through(
        start, [&](Vertex at) { return previous_[at]; },
        [&](Vertex at) { return graph_.edges[tree_.parent[at]]; });
  }

  /// Gives minus infinity to all that `start` reaches.
  void sink(Vertex start) {
    tree_.distance[start] = minus_infinity;
    for (std::vector<Vertex> sunk{start}; !sunk.empty();) {
      const Vertex from = sunk.back();
      sunk.pop_back();
      previous_[from] = tree_.parent[from] = none;
      for (std::int32_t arc = graph_.first[from]; arc < graph_.first[from + 1]; ++arc) {
        const Vertex to = graph_.arcs[arc].to;
        if (tree_.distance[to] != minus_infinity) sunk.push_back(to);
        tree_.distance[to] = minus_infinity;
      }
    }
  }

  /// Nobody knows how many passes are to come, so progress is the share of the vertices that are
  /// reached and at rest.
  void report_rest() {
    std::int64_t resting = graph_.vertex_count() - std::ranges::count(tree_.distance, infinity);
    for (const std::uint64_t word : improved_) resting -= std::popcount(word);
    most_resting_ = std::max(most_resting_, resting);
    report_progress(most_resting_, graph_.vertex_count());
  }

  const PackedGraph& graph_;
  LaneTree<Distance> tree_;
  std::vector<Vertex> previous_;
  /// A bit for each vertex that has improved since its arcs were last tried.
  std::vector<std::uint64_t> improved_;
  std::vector<Vertex> walked_from_;
  Route cycle_;
  Pace pace_;
  std::int64_t most_resting_ = 0;
};

}  // namespace

BellmanFordResult fast_bellman_ford(const PackedGraph& graph, Vertex source) {
  std::vector<Vertex> sources;
  if (source != none) sources.push_back(source);
  for (Vertex each = 0; source == none && each < graph.vertex_count(); ++each) {
    sources.push_back(each);
  }
  return Passes(graph, sources).search();
}

}  // namespace pathlight
