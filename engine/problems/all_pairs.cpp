#include "fast/all_pairs.hpp"
#include "problems/graph_input.hpp"
#include "problems/problem.hpp"

namespace pathlight {
namespace {

constexpr GraphLayout layout{.most_vertices = limits::all_pairs_vertices};

/// The matrix of distances, with 0 where there is no way.
Result<std::string> judge(std::string_view text) {
  auto graph = graph_in<layout>(text);
  if (!graph) return pass_on(graph);
  const Matrix matrix = all_pairs_distances(graph->list);
  std::string output;
  int written = 0;
  for (const Distance distance : matrix.cells) {
    output += std::to_string(distance == infinity ? 0 : distance);
    output += ++written % matrix.side == 0 ? '\n' : ' ';
  }
  return output;
}

}  // namespace

const Problem problems::all_pairs{
    .name = "all-pairs",
    .number = "11404",
    .title = "Every pair's fare",
    .korean_title = "모든 쌍의 요금",
    .example = "4\n6\n1 2 5\n1 2 3\n2 3 2\n1 3 8\n3 1 4\n3 4 1\n",
    .judge = judge,
    .algorithm = Algorithm::floyd_warshall,
    .as_graph = graph_in<layout>,
    .layout = &layout,
};

}  // namespace pathlight
