#pragma once

#include <vector>

#include "api/solve.hpp"
#include "trace/settle_order.hpp"

namespace pathlight {

/// A large search from one side, with all that a map of it needs.
struct Flood {
  /// Where the search stopped at its target, those that are not final are infinity.
  std::vector<Distance> distances;
  /// The vertex before each, or `none`.
  std::vector<Vertex> previous;
  Route cycle;
  Overview overview;
};

/// `stops` tells whether the search ended at its target.
template <class Graph>
Flood flood_of(const Graph& graph, Solution solution, Overview overview, bool stops) {
  if (stops) {
    std::vector<Distance> settled(solution.distances.size(), infinity);
    for (const Vertex vertex : overview.order) settled[vertex] = solution.distances[vertex];
    solution.distances = std::move(settled);
  }
  std::vector<Vertex>& previous = solution.parents;
  for (Vertex vertex = 0; vertex < std::ssize(previous); ++vertex) {
    if (previous[vertex] != none) previous[vertex] = graph.tail(previous[vertex], vertex);
  }
  return {std::move(solution.distances), std::move(previous), std::move(solution.cycle),
          std::move(overview)};
}

/// Requires what `solve` does, and an algorithm of any reach that is not for all pairs. A graph
/// without positions has no map, and so gets no order.
Flood flood(Network& network, const Algorithm& algorithm, Ends ends,
            FastPaths fast = all_fast_paths());

}  // namespace pathlight
