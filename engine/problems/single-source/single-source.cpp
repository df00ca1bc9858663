#include "kit/graph_tests.hpp"

namespace pathlight::problems::single_source {
namespace {

constexpr GraphLayout layout{.source_first = true};

/// A line for each vertex: its distance, or `INF`.
Result<std::string> judge(std::string_view text) {
  auto graph = graph_in<layout>(text);
  if (!graph) return pass_on(graph);
  std::string output;
  for (const Distance distance : dijkstra_from_source(*graph).distance) {
    output += printed(distance, "INF") + "\n";
  }
  return output;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"bfs-on-weights", "3 3\n1\n1 2 3\n1 3 1\n3 2 1\n"},
    {"dijkstra-first-sight", "3 3\n1\n1 2 3\n1 3 1\n3 2 1\n"},
});

}  // namespace

extern const Problem problem{
    .name = "single-source",
    .number = "1753",
    .topic = "weights",
    .rank = 70,
    .example = "6 8\n2\n2 1 7\n2 3 2\n3 1 3\n1 4 1\n3 4 8\n3 5 9\n4 5 2\n6 5 4\n",
    .judge = judge,
    .algorithm = "dijkstra",
    .as_graph = graph_in<layout>,
    .mistakes = mistakes,
};

constexpr GraphTests own_tests(problem, layout,
                               {.vertices = {2, 20'000},
                                .edges = {1, 300'000},
                                .weights = {1, 10},
                                .loops = false,
                                .no_way = "INF"});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::single_source
