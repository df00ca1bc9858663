#include "search/bellman_ford.hpp"

namespace pathlight {

BellmanFordResult from_everywhere(const Csr& graph) {
  std::vector<Vertex> all(graph.vertex_count());
  for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) all[vertex] = vertex;
  Progressing progressing(graph.vertex_count());
  return bellman_ford(graph, all, progressing);
}

}  // namespace pathlight
