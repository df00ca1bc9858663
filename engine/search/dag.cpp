#include "search/dag.hpp"

#include "search/bellman_ford.hpp"

namespace pathlight {

std::vector<Vertex> topological_order(const Csr& graph) {
  std::vector<std::int32_t> entering(graph.vertex_count());
  graph.edge_list().for_each_arc([&](Vertex, Vertex to, EdgeId, Distance) { ++entering[to]; });
  std::vector<Vertex> order;
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    if (entering[vertex] == 0) order.push_back(vertex);
  }
  Silent silent;
  for (std::size_t head = 0; head < order.size(); ++head) {
    graph.for_each_arc(order[head], silent, [&](const Arc& arc) {
      if (--entering[arc.to] == 0) order.push_back(arc.to);
    });
  }
  return order;
}

Route any_cycle(const Csr& graph) {
  std::vector<bool> is_ordered(graph.vertex_count());
  for (const Vertex vertex : topological_order(graph)) is_ordered[vertex] = true;
  // Each vertex that is left has an edge from another, so going backwards never ends.
  PathTree behind(graph.vertex_count());
  Vertex start = none;
  graph.edge_list().for_each_arc([&](Vertex from, Vertex to, EdgeId edge, Distance) {
    if (is_ordered[from]) return;
    behind.parent[to] = edge;
    start = to;
  });
  return start == none ? Route() : detail::cycle_behind(graph, behind, start);
}

}  // namespace pathlight
