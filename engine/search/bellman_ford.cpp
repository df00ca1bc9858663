#include "search/bellman_ford.hpp"

#include <numeric>

namespace pathlight {

Route any_negative_cycle(const Csr& graph) {
  std::vector<Vertex> all(graph.vertex_count());
  std::iota(all.begin(), all.end(), 0);
  Silent silent;
  return bellman_ford(graph, all, silent).cycle;
}

}  // namespace pathlight
