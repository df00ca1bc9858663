#include "api/solve.hpp"

#include <algorithm>

#include "api/run.hpp"
#include "core/limits.hpp"

namespace pathlight {

Result<Algorithm> pick_algorithm(const Network& network, std::string_view name) {
  const Conditions& conditions = network.conditions();
  if (name == "auto") return conditions.cheapest();
  const auto algorithm = algorithm_named(name);
  if (!algorithm) return fail("unknown-algorithm", 0, {name});

  const Vertex count = network.list().vertex_count;
  if (*algorithm == Algorithm::floyd_warshall && count > limits::all_pairs_vertices) {
    return fail("too-big-for-all-pairs", 0, {count, limits::all_pairs_vertices});
  }
  const EdgeId edge = conditions.objection(*algorithm);
  if (edge == none) return *algorithm;
  std::string_view code = edge == conditions.negative ? "needs-no-negative" : "needs-equal";
  if (*algorithm == Algorithm::zero_one_bfs) code = "needs-zero-or-one";
  return fail(code, 0, {edge, name_of(conditions.cheapest())});
}

Solution solve(Network& network, Algorithm algorithm, Vertex source) {
  Silent silent;
  Solution solution = run(network, algorithm, source, silent);
  if (algorithm == Algorithm::floyd_warshall &&
      std::ranges::find(solution.distances, minus_infinity) != solution.distances.end()) {
    solution.cycle = source == none ? any_negative_cycle(network.adjacency())
                                    : run(network, Algorithm::bellman_ford, source, silent).cycle;
  }
  return solution;
}

std::vector<EdgeId> parents_from_row(Network& network, Vertex source, std::span<const Distance> row) {
  return tree_from_row(network.adjacency(), source, row).parent;
}

}  // namespace pathlight
