#include "search/choice.hpp"

namespace pathlight {

std::optional<Algorithm> algorithm_named(std::string_view name) {
  for (std::size_t i = 0; i < algorithm_names.size(); ++i) {
    if (algorithm_names[i] == name) return static_cast<Algorithm>(i);
  }
  return std::nullopt;
}

Conditions Conditions::of(const EdgeList& list, Distance one) {
  Conditions found;
  for (EdgeId edge = list.edge_count() - 1; edge >= 0; --edge) {
    const Distance weight = list.edges[edge].weight;
    if (weight != list.edges.front().weight) found.unequal = edge;
    if (weight != 0 && weight != one) found.not_zero_or_one = edge;
    if (weight < 0) found.negative = edge;
  }
  return found;
}

EdgeId Conditions::objection(Algorithm algorithm) const {
  switch (algorithm) {
    case Algorithm::bfs:
      return negative != none ? negative : unequal;
    case Algorithm::zero_one_bfs:
      return not_zero_or_one;
    case Algorithm::dijkstra:
    case Algorithm::a_star:
      return negative;
    default:
      return none;
  }
}

Algorithm Conditions::cheapest() const {
  for (const Algorithm algorithm : {Algorithm::bfs, Algorithm::zero_one_bfs, Algorithm::dijkstra}) {
    if (objection(algorithm) == none) return algorithm;
  }
  return Algorithm::bellman_ford;
}

}  // namespace pathlight
