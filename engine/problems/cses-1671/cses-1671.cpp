#include "kit/graph_tests.hpp"

namespace pathlight::problems::cses_1671 {
namespace {

constexpr GraphLayout layout{};

/// The distances from vertex 1, on one line.
Result<std::string> judge(std::string_view text) {
  auto graph = graph_in<layout>(text);
  if (!graph) return pass_on(graph);
  std::string output;
  int number = 0;
  for (const Distance distance : dijkstra_from_source(*graph).distance) {
    ++number;
    if (distance == infinity) return fail("no-route", 0, {1, number});
    output += std::to_string(distance) + " ";
  }
  output.back() = '\n';
  return output;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"overflow", "4 3\n1 2 1000000000\n2 3 1000000000\n3 4 147483648\n"},
});

}  // namespace

extern const Problem problem{
    .name = "cses-1671",
    .topic = "weights",
    .rank = 120,
    .example = "5 7\n1 2 9\n1 3 4\n3 2 3\n2 4 2\n3 4 8\n4 5 6\n3 5 12\n",
    .judge = judge,
    .algorithm = "dijkstra",
    .as_graph = graph_in<layout>,
    .mistakes = mistakes,
};

constexpr GraphTests own_tests(problem, layout,
                               {.vertices = {1, 100'000},
                                .edges = {1, 200'000},
                                .weights = {1, 1'000'000'000},
                                .from_first = true});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::cses_1671
