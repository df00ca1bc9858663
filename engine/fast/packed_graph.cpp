#include "fast/packed_graph.hpp"

#include <algorithm>

namespace pathlight {

bool PackedGraph::holds(const EdgeList& list) {
  return std::ranges::all_of(list.edges, [](const Edge& edge) {
    return edge.weight >= INT32_MIN && edge.weight <= INT32_MAX;
  });
}

PackedGraph::PackedGraph(const EdgeList& list) : first(list.vertex_count + 2) {
  // Counted two slots late, so that filling moves each start into its place.
  list.for_each_arc([&](Vertex from, Vertex, EdgeId, Distance) { ++first[from + 2]; });
  for (std::size_t i = 1; i < first.size(); ++i) first[i] += first[i - 1];
  arcs.resize(first.back());
  edges.resize(first.back());
  list.for_each_arc([&](Vertex from, Vertex to, EdgeId edge, Distance weight) {
    const std::int32_t at = first[from + 1]++;
    arcs[at] = {to, static_cast<std::int32_t>(weight)};
    edges[at] = edge;
    heaviest = std::max(heaviest, arcs[at].weight);
  });
  if (std::ranges::all_of(arcs, [&](Arc arc) { return arc.weight == heaviest; })) {
    heads.resize(arcs.size());
    std::ranges::transform(arcs, heads.begin(), &Arc::to);
  }
}

}  // namespace pathlight
