#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "api/solve.hpp"
#include "api/ties.hpp"
#include "support/graphs.hpp"
#include "support/naive_paths.hpp"
#include "trace/heap_layout.hpp"

namespace pathlight::test {
namespace {

bool has_cycle(EdgeList list) {
  for (Edge& edge : list.edges) edge.weight = -1;
  return std::ranges::any_of(naive_distances(list), sinks);
}

/// What the trace's changes leave in a table.
Distances final_table(const Trace& trace, Table table, std::size_t size) {
  Distances values(size, blank_value(table));
  for (const Change& change : trace.changes) {
    if (change.table == static_cast<std::int32_t>(table)) values[change.index] = change.after;
  }
  return values;
}

void check_whole_run(Network& network, std::string_view name, const Distances& expected) {
  INFO("algorithm ", name);
  if (!pick_algorithm(network, name)) return;
  const Solution solution = solve(network, algorithm_named(name), {0});
  CHECK(solution.distances == expected);
  CHECK((solution.cycle.edges.empty() || is_negative_cycle(network.list(), solution.cycle)));
  Trace trace = record(network, algorithm_named(name), {0});
  if (algorithm_named(name).frontier == Frontier::heap) add_heap_layout(trace);
  CHECK(final_table(trace, Table::distance, expected.size()) == expected);
}

void check_bidirectional(Network& network, const Distances& row) {
  for (Vertex target = 0; target < std::ssize(row); ++target) {
    if (!pick_algorithm(network, "bidirectional", target)) return;
    Solution solution = solve(network, algorithm_named("bidirectional"), {0, target});
    CHECK(solution.distances[target] == row[target]);
    PathTree tree(0);
    tree.distance = std::move(solution.distances);
    tree.parent = std::move(solution.parents);
    const Route route = route_to(network.adjacency(), tree, target);
    if (row[target] != infinity) CHECK(walk_weight(network.list(), route) == Wide{row[target]});
  }
}

TEST_CASE("the textbook's algorithms agree with the naive distances") {
  for (const Weights weights : all_weights) {
    for (int seed = 0; seed < 120; ++seed) {
      INFO("seed ", seed, ", weights ", static_cast<int>(weights));
      EdgeList list = random_graph(seed, weights);
      if (seed % 4 == 1) std::erase_if(list.edges, [](Edge edge) { return edge.from >= edge.to; });
      const std::vector<Distances> rows = naive_distances(list);
      Distances cells;
      for (const Distances& row : rows) cells.insert(cells.end(), row.begin(), row.end());
      Network network(list, 0);
      CHECK(pick_algorithm(network, "dag").has_value() != has_cycle(list));
      for (const auto* name : {"dijkstra-decrease-key", "spfa", "dag"})
        check_whole_run(network, name, rows[0]);
      check_whole_run(network, "johnson", cells);
      check_bidirectional(network, rows[0]);
    }
  }
}

TEST_CASE("a count of paths has any number of digits") {
  EdgeList list{.vertex_count = 101};
  for (Vertex at = 0; at < 200; ++at) list.edges.push_back({at / 2, (at / 2) + 1, 1});
  Network network(list, 0);
  const Distances row = solve(network, algorithm_named("bfs"), {0}).distances;
  CHECK(ties_of(network, {0, 100}, row).count == "1267650600228229401496703205376");
}

}  // namespace
}  // namespace pathlight::test
