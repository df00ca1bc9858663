#include <algorithm>

#include "kit/tale.hpp"

namespace pathlight::problems::best_landing {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {1, 100}, {}, 500},
                                {Role::number, {1, 15}, "range", 1000000},
                                {Role::edge_count, {1, 100}, {}, 10000},
                                {Role::values, {1, 30}, "item-count", 100000},
                                {Role::edges, {1, 15}}}},
                    .undirected = true};

std::string solve(const Input& input, Teller& teller) {
  const std::vector<int>& items = input.cells;
  const Distance range = input.numbers[0] - (teller.errs("limit-left-out") ? 1 : 0);
  teller.graph(input.graph, items);
  Search search(teller, input.graph);
  Distance best = 0;
  for (Vertex start = 0; start < input.graph.vertex_count; ++start) {
    teller.begin("");
    search.run(Order::cheapest_first, {&start, 1}, [&](Vertex /*vertex*/, Distance far) {
      return far > range ? Next::skip : Next::expand;
    });
    Distance sum = 0;
    for (Vertex vertex = 0; vertex < input.graph.vertex_count; ++vertex) {
      if (search.distance(vertex) > range) continue;
      sum += items[vertex];
      teller.paint(vertex, Face::chosen);
    }
    best = std::max(best, sum);
    teller.note("items", start, sum);
    teller.tally("best", best);
    teller.tell("counted", {.to = start, .value = sum, .weight = input.numbers[0], .before = best});
  }
  return printed(best);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"limit-left-out", "2 3 1\n1 1\n2 1 3\n"},
    {"bfs-on-weights", "2 1 2\n1 1\n1 2 2\n1 2 1\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "best-landing",
    .number = "14938",
    .topic = "distances",
    .rank = 510,
    .example = "5 4 5\n6 2 9 4 5\n1 2 3\n2 3 2\n3 4 3\n4 5 1\n1 5 6\n",
    .algorithm = "dijkstra",
    .round = "start",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::best_landing
