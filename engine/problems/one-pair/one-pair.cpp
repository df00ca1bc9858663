#include "kit/graph_tests.hpp"

namespace pathlight::problems::one_pair {
namespace {

Result<std::string> judge(std::string_view text) {
  auto best = promised_route(text);
  if (!best) return pass_on(best);
  return std::to_string(best->first) + "\n";
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"zero-one-first-sight", "3\n3\n1 2 1\n1 3 0\n3 2 0\n1 2\n"},
});

}  // namespace

extern const Problem problem{
    .name = "one-pair",
    .number = "1916",
    .topic = "weights",
    .rank = 80,
    .example = "5\n7\n1 2 6\n1 3 2\n3 2 3\n2 4 0\n3 4 7\n4 5 4\n2 5 5\n1 5\n",
    .judge = judge,
    .algorithm = "dijkstra",
    .seconds = 0.5,
    .as_graph = graph_in<route_layout>,
    .mistakes = mistakes,
};

constexpr GraphTests own_tests(
    problem, route_layout, {.vertices = {2, 1000}, .edges = {1, 100'000}, .weights = {0, 99'999}});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::one_pair
