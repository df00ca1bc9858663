#include "search/bellman_ford.hpp"

namespace pathlight {

Route any_negative_cycle(const Csr& graph) {
  std::vector<Vertex> all(graph.vertex_count());
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) all[vertex] = vertex;
  Silent silent;
  return bellman_ford(graph, all, silent).cycle;
}

}  // namespace pathlight
