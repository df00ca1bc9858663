#pragma once

#include "api/solve.hpp"
#include "search/a_star.hpp"
#include "search/bellman_ford.hpp"
#include "search/bfs.hpp"
#include "search/dijkstra.hpp"
#include "search/floyd_warshall.hpp"
#include "search/zero_one_bfs.hpp"

namespace pathlight {

/// Starts an algorithm by its name, under any observer. Only A* heeds the target.
template <Observer Watcher>
Solution run(Network& network, Algorithm algorithm, Ends ends, Watcher& watcher) {
  const Sources sources(&ends.source, 1);
  const auto solution = [](PathTree tree, Route cycle = {}) {
    return Solution{std::move(tree.distance), std::move(tree.parent), std::move(cycle)};
  };
  switch (algorithm) {
    case Algorithm::bfs:
      return solution(bfs(network.adjacency(), sources, watcher));
    case Algorithm::zero_one_bfs:
      return solution(zero_one_bfs(network.adjacency(), sources, watcher));
    case Algorithm::dijkstra:
      return solution(dijkstra(network.adjacency(), sources, watcher));
    case Algorithm::bellman_ford: {
      BellmanFordResult result = bellman_ford(network.adjacency(), sources, watcher);
      return solution(std::move(result.tree), std::move(result.cycle));
    }
    case Algorithm::floyd_warshall:
      return {floyd_warshall(network.list(), watcher).cells, {}, {}};
    case Algorithm::a_star:
      return solution(a_star(network.adjacency(), sources, ends.target, watcher,
                             network.estimate_to(ends.target)));
  }
  return {};
}

}  // namespace pathlight
