// Every fast path against the plain loop that it stands in for.

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "algorithms/table.hpp"
#include "api/flood.hpp"
#include "core/random.hpp"
#include "fast/all_pairs.hpp"
#include "fast/grid_routes.hpp"
#include "fast/single_source.hpp"
#include "generate/city.hpp"
#include "support/naive_paths.hpp"
#include "text/read_graph.hpp"

namespace pathlight::test {
namespace {

struct Range {
  Distance low;
  Distance high;
  /// Heights up to this make edges negative, and leave every cycle as it was.
  Distance tilt = 0;
};

/// Half of the weights lie at the very ends of the range. Some graphs are nearly a chain, for long
/// sums.
EdgeList graph_in(Random& random, Vertex count, Range range) {
  EdgeList list{count, range.tilt > 0 || random.chance(70), {}};
  std::vector<Distance> height(count);
  for (Distance& value : height) value = random.between(0, range.tilt);
  const bool chain = random.chance(40);
  for (int i = 0, edges = chain ? count + 2 : random.below(6 * count); i < edges; ++i) {
    const bool link = chain && i + 1 < count;
    const Vertex from = link ? i : random.below(count);
    const Vertex to = link ? i + 1 : random.below(count);
    const Distance end = random.chance(50) ? range.low : range.high;
    const Distance weight = random.chance(50) ? end : random.between(range.low, range.high);
    list.edges.push_back({from, to, weight + height[from] - height[to]});
  }
  return list;
}

bool parents_hold(Network& network, const PathTree& tree, Vertex source) {
  for (Vertex target = 0; target < std::ssize(tree.distance); ++target) {
    const Route route = route_to(network.adjacency(), tree, target);
    const bool holds = route.vertices.empty()
                           ? tree.parent[target] == none
                           : route.vertices.front() == source &&
                                 walk_weight(network.list(), route) == Wide{tree.distance[target]};
    if (!holds) return false;
  }
  return true;
}

void check_tree(Network& network, const PathTree& tree, const Solution& plain) {
  CHECK(tree.distance == plain.distances);
  CHECK(parents_hold(network, tree, 0));
}

void check_tree(Network& network, const BellmanFordResult& result, const Solution& plain) {
  check_tree(network, result.tree, plain);
  const Route& cycle = result.cycle;
  REQUIRE(cycle.edges.empty() == plain.cycle.edges.empty());
  if (cycle.edges.empty()) return;
  CHECK(cycle.vertices.front() == cycle.vertices.back());
  CHECK(walk_weight(network.list(), cycle).value_or(0) < 0);
  CHECK(result.tree.distance[cycle.vertices.front()] == minus_infinity);
}

void check_on(EdgeList list, auto fast_search, std::string_view algorithm) {
  Network network(std::move(list), 0);
  Silent silent;
  const Solution plain = run(algorithm_named(algorithm), GraphSearch{network, {0}}, silent);
  check_tree(network, fast_search(*network.packed(), 0), plain);
}

void check_search(auto fast_search, std::string_view algorithm, Range range) {
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    CAPTURE(range.high);
    Random random(seed);
    const int most = range.low < 0 ? 200 : 900;
    check_on(graph_in(random, 1 + random.below(seed % 8 == 0 ? most : 70), range), fast_search,
             algorithm);
  }
}

TEST_CASE("fast BFS") {
  for (const Distance weight : {0, 1, INT32_MAX}) check_search(fast_bfs, "bfs", {weight, weight});
}

TEST_CASE("fast 0-1 BFS") { check_search(fast_dijkstra, "zero-one-bfs", {0, 1}); }

TEST_CASE("fast Dijkstra, with sums on both sides of 32 bits") {
  for (const Distance most : {0, 2, 256, 65'536, 1 << 27, INT32_MAX}) {
    check_search(fast_dijkstra, "dijkstra", {0, most});
  }
  check_search(fast_dijkstra, "dijkstra", {(1 << 28) - 2, (1 << 28) - 1});
}

TEST_CASE("fast Bellman-Ford, with and without negative cycles") {
  check_search(fast_bellman_ford, "bellman-ford", {0, 3, 50});
  check_search(fast_bellman_ford, "bellman-ford", {0, 1, INT32_MAX - 1});
  check_search(fast_bellman_ford, "bellman-ford", {-1, 20});
  check_search(fast_bellman_ford, "bellman-ford", {INT32_MIN, INT32_MAX});
}

TEST_CASE("the fast searches on shapes and weights that might mislead them") {
  constexpr Vertex count = 3000;
  for (int seed = 0; seed < 18; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto weight = [&](int at) -> Distance {
      if (seed % 6 == 0) return 0;
      if (seed % 6 == 1) return at == 5 ? INT32_MAX : 1 + random.below(9);
      if (seed % 6 == 2) return random.between(1, Distance{1} << random.below(31));
      // Most are heavy, which makes the bands far too wide for the rest.
      if (seed % 6 == 3) return random.below(at % 16 < 2 ? 100 : 1 << 27);
      return random.below(seed % 6 == 4 ? 1000 : 1'000'000'000);
    };
    EdgeList list{count, true, {}};
    const int shape = seed / 6;
    for (int at = 1; at < (shape == 2 ? 8 * count : count); ++at) {
      const std::array<Vertex, 3> from = {(at - 1) / 8 * 8, 0, random.below(count)};
      list.edges.push_back({from[shape], at % count, weight(at)});
    }
    check_on(list, fast_dijkstra, "dijkstra");
    check_on(list, fast_bellman_ford, "dijkstra");
  }
}

TEST_CASE("bands narrow where a light part lies among heavy edges") {
  Random random(1);
  EdgeList list{5000, true, {}};
  for (int at = 0; at < 40'000; ++at) {
    const bool is_light = at < 6000;
    const Vertex count = is_light ? 300 : 5000;
    list.edges.push_back({random.below(count), random.below(count),
                          is_light ? random.below(1000) : 100'000'000 + random.below(1000)});
  }
  check_on(list, fast_dijkstra, "dijkstra");
}

TEST_CASE("weights past 32 bits are left to the plain loops") {
  for (const Distance weight : {Distance{INT32_MAX} + 1, Distance{INT32_MIN} - 1}) {
    Network network({2, true, std::vector<Edge>(fast_from_edges, {0, 1, weight})}, 0);
    CHECK(network.packed() == nullptr);
    CHECK(solve(network, algorithm_named("bellman-ford"), {0}).distances[1] == weight);
  }
}

TEST_CASE("tiled Floyd-Warshall, in both lane widths and at sizes that fill no tile") {
  const std::vector<Range> exact = {{0, 2},
                                    {-1, 30},
                                    {0, 9, 1000},
                                    {0, INT32_MAX / 30},
                                    {INT32_MAX - 2, INT32_MAX + 1LL},
                                    {0, 1LL << 44, 1LL << 40}};
  const std::vector<Range> risky = {{(1LL << 52) / 40, (1LL << 52) / 39}, {1, (1LL << 53) + 1}};
  int seed = 0;
  for (const Vertex count : {1, 17, 63, 64, 65, 130}) {
    for (const auto& ranges : {exact, risky}) {
      for (const Range range : ranges) {
        Random random(++seed);
        CAPTURE(seed);
        const EdgeList list = graph_in(random, count, range);
        Silent silent;
        const auto tiled = tiled_floyd_warshall(list);
        CHECK((tiled.has_value() || ranges.size() == risky.size()));
        if (tiled) CHECK(tiled->cells == floyd_warshall(list, silent).cells);
      }
    }
  }
}

TEST_CASE("Floyd-Warshall beside a few negative cycles") {
  for (int seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    EdgeList list{17 + random.below(30), seed % 5 != 0, {}};
    const Distance unit = seed % 3 == 0 ? Distance{1} << 33 : 1;
    for (int left = list.vertex_count * 3 / 2; left > 0; --left) {
      list.edges.push_back({random.below(list.vertex_count), random.below(list.vertex_count),
                            unit * random.between(list.directed ? -5 : -1, 15)});
    }
    Silent silent;
    CHECK(all_pairs_distances(list).cells == floyd_warshall(list, silent).cells);
  }
}

TEST_CASE("sweeps give Dijkstra's distances, whether or not they give up") {
  struct Case {
    int degree;
    Range range;
  };
  constexpr Vertex count = 270;
  for (const auto [degree, range] :
       {Case{2, {0, 1'000'000'000}}, Case{5, {0, 9}}, Case{14, {1, 1000}},
        Case{200, {1, 1'000'000}}, Case{60, {1LL << 32, 1LL << 42}}, Case{200, {100, 300}}}) {
    CAPTURE(degree);
    Random random(degree);
    EdgeList list{count, true, {}};
    for (int left = degree * count; left > 0; --left) {
      list.edges.push_back(
          {random.below(count), random.below(count), random.between(range.low, range.high)});
    }
    const Matrix matrix = all_pairs_distances(list);
    const Csr graph(list);
    for (Vertex from = 0; from < count; from += 7) {
      Silent silent;
      CHECK(std::ranges::equal(dijkstra(graph, {&from, 1}, silent).distance,
                               std::span(matrix.cells).subspan(matrix.index(from, 0), count)));
    }
  }
}

TEST_CASE("a sum that just reaches the narrow lanes' infinity is not lost") {
  for (Distance last = INT32_MAX - 12; last <= Distance{INT32_MAX} - 8; ++last) {
    const Matrix matrix = all_pairs_distances({20, true, {{0, 1, 10}, {1, 2, last}}});
    CHECK(matrix.at(0, 2) == last + 10);
  }
}

TEST_CASE("many routes on one grid") {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    Grid grid{{1 + random.below(14), 1 + random.below(14)}, static_cast<Moves>(seed % 4), {}};
    const int least = seed % 3;
    for (int left = grid.cell_count(); left > 0; --left) {
      grid.costs.push_back(random.chance(20) ? Grid::wall : least + random.below(1 + (seed % 5)));
    }
    GridRoutes routes(grid, least);
    for (int trip = 0; trip < 10; ++trip) {
      const Vertex start = random.below(grid.cell_count());
      const Vertex goal = random.below(grid.cell_count());
      Silent silent;
      const Distance plain = dijkstra(SpaceGraph(grid), {&start, 1}, silent).distance[goal];
      CHECK(routes.length(start, goal) == (grid.is_open(start) ? plain : infinity));
    }
  }
}

TEST_CASE("plain lines of three numbers are read as any others are") {
  const std::vector<std::string> weights = {
      "0",   "7",        "007",       "-3",         "+4",
      "1.5", "99999999", "100000000", "4294967296", "9999999999999999999",
      "x",   "",         "5 6"};
  const std::vector<std::string> ends = {"\n", "\n", "\r\n", "\r", " \n", "\n\n"};
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    std::string plain = "9 12\n";
    std::string padded = plain;
    for (int line = 0; line < 12 + (seed % 17 == 0 ? 1 : 0); ++line) {
      const std::string from =
          std::to_string(random.chance(98) ? 1 + random.below(8) : random.below(12));
      std::string rest = " " + std::to_string(1 + random.below(8)) + " ";
      rest += weights[random.below(random.chance(95) ? 9 : 13)];
      rest += ends[random.below(6)];
      plain.append(from).append(rest);
      padded.append(" ").append(from).append("  ").append(rest);
    }
    const auto quick = read_graph(plain, {.format = "contest", .skip = 0});
    const auto slow = read_graph(padded, {.format = "contest", .skip = 0});
    REQUIRE(quick.has_value() == slow.has_value());
    if (!quick) {
      CHECK(std::pair(quick.error().code, quick.error().line) ==
            std::pair(slow.error().code, slow.error().line));
      continue;
    }
    CHECK(quick->lines == slow->lines);
    CHECK(std::ranges::equal(quick->list.edges, slow->list.edges, [](Edge a, Edge b) {
      return a.from == b.from && a.to == b.to && a.weight == b.weight;
    }));
  }
}

TEST_CASE("a flood's order is by distance, and ends at its target") {
  auto city = read_city("3 60");
  Network network(std::move(city->list), 0);
  const Vertex target = network.list().vertex_count / 2;
  const Flood wide = flood(network, algorithm_named("dijkstra"), {0, target});
  const Flood aimed = flood(network, algorithm_named("a-star"), {0, target});
  CHECK(wide.distances == solve(network, algorithm_named("bellman-ford"), {0}).distances);
  CHECK(std::ranges::count(wide.distances, infinity) == 0);
  CHECK(std::ranges::is_sorted(wide.overview.order, {},
                               [&](Vertex at) { return wide.distances[at]; }));
  CHECK(aimed.overview.order.size() < wide.overview.order.size());
  for (const Flood* each : {&wide, &aimed}) {
    const auto& [order, trace] = each->overview;
    CHECK(order.back() == target);
    CHECK(trace.steps.back().weight == std::ssize(order));
    CHECK(std::ranges::all_of(
        order, [&](Vertex at) { return each->distances[at] == wide.distances[at]; }));
  }
  const Flood everywhere = flood(network, algorithm_named("bellman-ford"), {0});
  CHECK(everywhere.overview.order.size() == wide.distances.size());
  CHECK(std::ssize(everywhere.overview.trace.steps) <= SettleOrder::whole_run + 2);
}

}  // namespace
}  // namespace pathlight::test
