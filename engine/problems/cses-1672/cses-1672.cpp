#include "fast/all_pairs.hpp"
#include "kit/graph_tests.hpp"

namespace pathlight::problems::cses_1672 {
namespace {

constexpr GraphLayout layout{
    .queries = true, .undirected = true, .most_vertices = limits::all_pairs_vertices};

/// A line for each query: the distance, or -1.
Result<std::string> judge(std::string_view text) {
  auto input = read_graph_input(text, layout);
  if (!input) return pass_on(input);
  const Matrix matrix = all_pairs_distances(input->graph.list);
  std::string output;
  for (const auto& [from, to] : input->queries) output += printed(matrix.at(from, to)) + "\n";
  return output;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"small-infinity", "2 1 1\n1 2 1000000000\n1 2\n"},
});

struct OwnTests final : GraphTests {
  using GraphTests::GraphTests;

  [[nodiscard]] bool keeps_promises(const GraphCase& input) const override {
    const std::int64_t count = input.graph.vertex_count;
    return input.graph.edge_count() <= count * count && GraphTests::keeps_promises(input);
  }
};

}  // namespace

extern const Problem problem{
    .name = "cses-1672",
    .topic = "weights",
    .rank = 130,
    .example = "5 4 3\n1 2 7\n2 3 2\n1 3 12\n3 4 4\n1 4\n4 2\n1 5\n",
    .judge = judge,
    .algorithm = "floyd-warshall",
    .as_graph = graph_in<layout>,
    .mistakes = mistakes,
};

constexpr OwnTests own_tests(problem, layout,
                             {.vertices = {1, 500},
                              .edges = {1, 250'000},
                              .weights = {1, 1'000'000'000},
                              .no_way = "-1",
                              .from_all = true});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::cses_1672
