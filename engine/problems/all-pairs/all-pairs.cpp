#include "fast/all_pairs.hpp"
#include "kit/graph_tests.hpp"

namespace pathlight::problems::all_pairs {
namespace {

constexpr GraphLayout layout{.counts_apart = true, .most_vertices = limits::all_pairs_vertices};

/// The matrix of distances, with 0 where there is no way.
Result<std::string> judge(std::string_view text) {
  auto graph = graph_in<layout>(text);
  if (!graph) return pass_on(graph);
  const Matrix matrix = all_pairs_distances(graph->list);
  std::string output;
  int written = 0;
  for (const Distance distance : matrix.cells) {
    output += printed(distance, "0");
    output += ++written % matrix.side == 0 ? '\n' : ' ';
  }
  return output;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"k-innermost", "4\n3\n1 4 1\n4 3 1\n3 2 1\n"},
    {"last-parallel-edge", "2\n2\n1 2 1\n1 2 2\n"},
});

}  // namespace

extern const Problem problem{
    .name = "all-pairs",
    .number = "11404",
    .topic = "weights",
    .rank = 110,
    .example = "4\n6\n1 2 5\n1 2 3\n2 3 2\n1 3 8\n3 1 4\n3 4 1\n",
    .judge = judge,
    .algorithm = "floyd-warshall",
    .as_graph = graph_in<layout>,
    .mistakes = mistakes,
};

constexpr GraphTests own_tests(problem, layout,
                               {.vertices = {2, 100},
                                .edges = {1, 100'000},
                                .weights = {1, 100'000},
                                .loops = false,
                                .no_way = "0",
                                .from_all = true});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::all_pairs
