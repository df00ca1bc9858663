#include <algorithm>

#include "kit/graph_tests.hpp"
#include "search/bellman_ford.hpp"

namespace pathlight::problems::negative_edges {
namespace {

constexpr GraphLayout layout{.negative = true};

/// -1 alone if vertex 1 reaches a negative cycle. Else a line for each other vertex, -1 if
/// unreached.
Result<std::string> judge(std::string_view text) {
  auto graph = graph_in<layout>(text);
  if (!graph) return pass_on(graph);
  Progressing progressing(graph->list.vertex_count);
  const auto [tree, cycle] =
      bellman_ford(Csr(graph->list), Sources(&graph->source, 1), progressing);
  if (!cycle.vertices.empty()) return "-1\n";
  std::string output;
  for (const Distance distance : std::span(tree.distance).subspan(1)) {
    output += printed(distance) + "\n";
  }
  return output;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"settle-once", "3 3\n1 2 0\n1 3 1\n3 2 -2\n"},
    {"relax-from-infinity", "3 1\n2 3 -1\n"},
});

struct OwnTests final : GraphTests {
  using GraphTests::GraphTests;

  [[nodiscard]] Distances answers(const GraphCase& /*input*/, Distances found) const override {
    if (std::ranges::count(found, minus_infinity) > 0) return {-1};
    return {found.begin() + 1, found.end()};
  }
};

}  // namespace

extern const Problem problem{
    .name = "negative-edges",
    .number = "11657",
    .topic = "weights",
    .rank = 100,
    .example = "5 6\n3 4 2\n2 3 -4\n1 2 6\n1 3 3\n4 2 3\n5 4 -7\n",
    .judge = judge,
    .algorithm = "bellman-ford",
    .as_graph = graph_in<layout>,
    .mistakes = mistakes,
};

constexpr OwnTests own_tests(problem, layout,
                             {.vertices = {1, 500},
                              .edges = {1, 6000},
                              .weights = {-10'000, 10'000},
                              .no_way = "-1",
                              .from_first = true});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::negative_edges
