#include "api/solve.hpp"

#include <algorithm>

#include "api/run.hpp"
#include "core/limits.hpp"
#include "fast/all_pairs.hpp"
#include "fast/single_source.hpp"
#include "trace/settle_order.hpp"

namespace pathlight {
namespace {

Solution plainly(Network& network, Algorithm algorithm, Ends ends) {
  // Only its progress is wanted, but another observer would add a copy of each loop to every embed.
  SettleOrder order(network.list().vertex_count, none);
  return run(network, algorithm, ends, order);
}

}  // namespace

Result<Algorithm> pick_algorithm(const Network& network, std::string_view name, Vertex target) {
  const Conditions& conditions = network.conditions();
  if (name == "auto") return conditions.cheapest();
  const auto algorithm = algorithm_named(name);
  if (!algorithm) return fail("unknown-algorithm", 0, {name});

  const Vertex count = network.list().vertex_count;
  if (*algorithm == Algorithm::floyd_warshall && count > limits::all_pairs_vertices) {
    return fail("too-big-for-all-pairs", 0, {count, limits::all_pairs_vertices});
  }
  const EdgeId edge = conditions.objection(*algorithm);
  if (edge == none && *algorithm == Algorithm::a_star) {
    const std::initializer_list<Quoted> names = {name_of(conditions.cheapest()), name};
    if (network.list().positions.empty()) return fail("needs-coordinates", 0, names);
    if (target == none) return fail("needs-target", 0, names);
  }
  if (edge == none) return *algorithm;
  const std::initializer_list<Quoted> values = {edge, name_of(conditions.cheapest())};
  if (*algorithm == Algorithm::zero_one_bfs) return fail("needs-zero-or-one", 0, values);
  if (edge == conditions.negative) return fail("needs-no-negative", 0, values);
  return fail("needs-equal", 0, values);
}

Message explain_auto(const Network& network) {
  switch (network.conditions().cheapest()) {
    case Algorithm::bfs:
      return message("auto-equal");
    case Algorithm::zero_one_bfs:
      return message("auto-zero-or-one");
    case Algorithm::dijkstra:
      return message("auto-no-negative");
    default:
      return message("auto-negative", 0, {network.conditions().negative});
  }
}

Solution solve(Network& network, Algorithm algorithm, Ends ends) {
  if (algorithm == Algorithm::floyd_warshall) {
    Solution solution{all_pairs_distances(network.list()).cells, {}, {}};
    if (std::ranges::find(solution.distances, minus_infinity) != solution.distances.end()) {
      solution.cycle = ends.source == none ? any_negative_cycle(network.adjacency())
                                           : plainly(network, Algorithm::bellman_ford, ends).cycle;
    }
    return solution;
  }
  const bool large =
      algorithm != Algorithm::a_star && network.list().edge_count() >= fast_from_edges;
  if (const PackedGraph* packed = large ? network.packed() : nullptr) {
    if (auto tree = fast_search(*packed, algorithm, ends.source)) {
      return {std::move(tree->distance), std::move(tree->parent), {}};
    }
  }
  return plainly(network, algorithm, ends);
}

std::vector<EdgeId> parents_from_row(Network& network, Vertex source,
                                     std::span<const Distance> row) {
  return tree_from_row(network.adjacency(), source, row).parent;
}

}  // namespace pathlight
