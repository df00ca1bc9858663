#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "api/solve.hpp"
#include "core/limits.hpp"
#include "search/bfs.hpp"
#include "search/dijkstra.hpp"
#include "search/zero_one_bfs.hpp"
#include "support/graphs.hpp"
#include "support/messages.hpp"
#include "support/naive_paths.hpp"

namespace pathlight::test {
namespace {

/// Each algorithm's condition, restated.
bool suits(const Algorithm& algorithm, const EdgeList& list) {
  return std::ranges::all_of(list.edges, [&](const Edge& edge) {
    if (algorithm.name == "bfs") return edge.weight >= 0 && edge.weight == list.edges[0].weight;
    if (algorithm.name == "zero-one-bfs") return edge.weight == 0 || edge.weight == 1;
    return algorithm.name != "dijkstra" || edge.weight >= 0;
  });
}

/// Whether the parents give a walk of the right weight to each finite vertex, and none to others.
bool paths_hold(Network& network, Vertex source, const Distances& row,
                const std::vector<EdgeId>& parents) {
  PathTree tree(0);
  tree.distance = row;
  tree.parent = parents;
  for (Vertex target = 0; target < std::ssize(row); ++target) {
    if (!is_finite(row[target])) {
      if (parents[target] != none) return false;
      continue;
    }
    const Route route = route_to(network.adjacency(), tree, target);
    if (walk_weight(network.list(), route) != Wide{row[target]}) return false;
    if (route.vertices.front() != source || route.vertices.back() != target) return false;
  }
  return true;
}

/// A witness is there just when the source reaches a negative cycle, and is one that it reaches.
bool witness_holds(const EdgeList& list, const Distances& row, const Route& cycle) {
  if (!sinks(row)) return cycle.vertices.empty();
  return is_negative_cycle(list, cycle) && row[cycle.vertices.front()] == minus_infinity;
}

void check_single_source(Network& network, const Algorithm& algorithm, Vertex source,
                         const Distances& row) {
  const Solution solution = solve(network, algorithm, {source});
  CHECK(solution.distances == row);
  CHECK(paths_hold(network, source, row, solution.parents));
  CHECK(witness_holds(network.list(), row, solution.cycle));
}

void check_all_pairs(Network& network, Vertex source, const std::vector<Distances>& rows) {
  Distances cells;
  for (const Distances& row : rows) cells.insert(cells.end(), row.begin(), row.end());
  const Solution solution = solve(network, algorithm_named("floyd-warshall"), {none});
  CHECK(solution.distances == cells);
  CHECK(is_negative_cycle(network.list(), solution.cycle) == sinks(cells));
  CHECK(solution.cycle.vertices.empty() != sinks(cells));

  const Distances& row = rows[source];
  CHECK(paths_hold(network, source, row, parents_from_row(network, source, row)));
  const Route reached = solve(network, algorithm_named("floyd-warshall"), {source}).cycle;
  CHECK(witness_holds(network.list(), row, reached));
}

/// Runs all that suit the graph, and checks that the others refuse.
void check_every_algorithm(const EdgeList& list, Vertex source,
                           const std::vector<Distances>& rows) {
  Network network(list, 0);
  const auto fits = [&](const Algorithm& algorithm) { return suits(algorithm, list); };
  CHECK(pick_algorithm(network, "auto").value() == &*std::ranges::find_if(all_algorithms(), fits));
  for (const Algorithm& algorithm : without_targets()) {
    INFO("algorithm ", algorithm.name);
    CHECK(pick_algorithm(network, algorithm.name).has_value() == fits(algorithm));
    if (algorithm.name == "floyd-warshall") {
      check_all_pairs(network, source, rows);
    } else if (fits(algorithm)) {
      check_single_source(network, algorithm, source, rows[source]);
    }
  }
}

/// How often the seeded graphs meet each hard case.
struct Coverage {
  int unreachable = 0;
  int cycle_reached = 0;
  int cycle_not_reached = 0;
  int negative_distance = 0;
  int past_double = 0;

  void add(const std::vector<Distances>& rows, Vertex source) {
    const Distances& row = rows[source];
    const auto any = [&](Distance low, Distance high) {
      return std::ranges::any_of(row, [&](Distance d) { return d >= low && d <= high; }) ? 1 : 0;
    };
    unreachable += any(infinity, infinity);
    cycle_reached += any(minus_infinity, minus_infinity);
    if (!sinks(row) && std::ranges::any_of(rows, sinks)) ++cycle_not_reached;
    negative_distance += any(minus_infinity + 1, -1);
    past_double += any(Distance{1} << 53, infinity - 1);
  }

  [[nodiscard]] int rarest() const {
    return std::min(
        {unreachable, cycle_reached, cycle_not_reached, negative_distance, past_double});
  }
};

TEST_CASE("every algorithm agrees with the naive reference on 7,000 seeded graphs") {
  Coverage coverage;
  for (const Weights weights : all_weights) {
    for (int seed = 0; seed < 1000; ++seed) {
      INFO("weights ", static_cast<int>(weights), ", seed ", seed);
      const EdgeList list = random_graph(seed, weights);
      const Vertex source = seed % list.vertex_count;
      const auto rows = naive_distances(list);
      check_every_algorithm(list, source, rows);
      coverage.add(rows, source);
    }
  }
  CHECK(coverage.rarest() >= 100);
}

TEST_CASE("complete graphs of negative weights sink without overflow") {
  for (const Vertex count : {2, 26, 40}) {
    for (const Distance weight : {Distance{-1}, -(distance_bound - 1) / count}) {
      const std::vector rows(count, Distances(count, minus_infinity));
      check_every_algorithm(complete_graph(count, weight), 0, rows);
    }
  }
}

TEST_CASE("the heaviest simple paths stay finite and exact") {
  for (const Distance weight : {(distance_bound - 1) / 8, -(distance_bound - 1) / 8}) {
    EdgeList list{8, true, {}};
    // Listed backwards, so that Bellman-Ford needs every pass.
    for (Vertex to = 7; to > 0; --to) list.edges.push_back({to - 1, to, weight});
    const auto rows = naive_distances(list);
    CHECK(rows[0][7] == 7 * weight);
    check_every_algorithm(list, 0, rows);
  }
}

TEST_CASE("0-1 BFS lets a later 0-edge undercut the first sight of a vertex") {
  Network network({3, true, {{0, 1, 1}, {0, 2, 0}, {2, 1, 0}}}, 0);
  const Solution solution = solve(network, algorithm_named("zero-one-bfs"), {0});
  CHECK(solution.distances == Distances{0, 0, 0});
  CHECK(solution.parents == std::vector<EdgeId>{none, 2, 1});
}

TEST_CASE("a negative undirected edge is a cycle, there and back") {
  Network network({3, false, {{0, 1, -1}}}, 0);
  const Solution solution = solve(network, algorithm_named("bellman-ford"), {1});
  CHECK(solution.distances == Distances{minus_infinity, minus_infinity, infinity});
  CHECK(solution.cycle.vertices == std::vector<Vertex>{0, 1, 0});
}

TEST_CASE("Floyd-Warshall takes a graph with no vertex") {
  Network network({}, 0);
  CHECK(solve(network, algorithm_named("floyd-warshall"), {none}).distances.empty());
}

TEST_CASE("a goal stops a search or keeps it from passing a vertex") {
  const EdgeList list{5, true, {{0, 1, 1}, {0, 2, 1}, {1, 3, 1}, {2, 4, 1}}};
  const Csr graph(list);
  const Vertex source = 0;
  const auto check = [&](auto goal, const Distances& expected) {
    Silent silent;
    CHECK(bfs(graph, {&source, 1}, silent, goal).distance == expected);
    CHECK(zero_one_bfs(graph, {&source, 1}, silent, goal).distance == expected);
    CHECK(dijkstra(graph, {&source, 1}, silent, goal).distance == expected);
  };
  check(StopAt{1}, {0, 1, 1, infinity, infinity});
  check([](Vertex at, Distance) { return at == 1 ? Next::skip : Next::expand; },
        {0, 1, 1, infinity, 2});
}

TEST_CASE("a refusal gives the first objecting edge and an algorithm that fits") {
  Network positive({2, true, {{0, 1, 1}, {0, 1, 0}, {0, 1, 2}, {0, 1, 3}}}, 0);
  CHECK(error_of(pick_algorithm(positive, "bfs")) == "0: needs-equal 1 dijkstra");
  CHECK(error_of(pick_algorithm(positive, "zero-one-bfs")) == "0: needs-zero-or-one 2 dijkstra");
  CHECK(error_of(pick_algorithm(positive, "fastest")) == "0: unknown-algorithm fastest");

  Network negative({2, true, {{0, 1, 1}, {0, 1, -1}, {0, 1, -2}}}, 0);
  CHECK(error_of(pick_algorithm(negative, "bfs")) == "0: needs-no-negative 1 bellman-ford");
  CHECK(error_of(pick_algorithm(negative, "dijkstra")) == "0: needs-no-negative 1 bellman-ford");
}

TEST_CASE("a weight of 1 means the written number, whatever the scale") {
  const auto picked = [](Distance weight, int scale) {
    Network network({2, true, {{0, 1, 0}, {0, 1, weight}}}, scale);
    return pick_algorithm(network, "auto").value();
  };
  CHECK(picked(10, 1) == find_algorithm("zero-one-bfs"));
  CHECK(picked(1, 1) == find_algorithm("dijkstra"));
  CHECK(picked(1, 300) == find_algorithm("dijkstra"));
}

TEST_CASE("Floyd-Warshall refuses a graph past its limit") {
  Network largest({limits::all_pairs_vertices, true, {}}, 0);
  Network larger({limits::all_pairs_vertices + 1, true, {}}, 0);
  CHECK(pick_algorithm(largest, "floyd-warshall").has_value());
  CHECK(error_of(pick_algorithm(larger, "floyd-warshall")) == "0: too-big-for-all-pairs 4097 4096");
}

}  // namespace
}  // namespace pathlight::test
