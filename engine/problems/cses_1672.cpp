#include "fast/all_pairs.hpp"
#include "problems/graph_input.hpp"
#include "problems/problem.hpp"

namespace pathlight {
namespace {

constexpr GraphLayout layout{
    .queries = true, .undirected = true, .most_vertices = limits::all_pairs_vertices};

/// A line for each query: the distance, or -1.
Result<std::string> judge(std::string_view text) {
  auto input = read_graph_input(text, layout);
  if (!input) return pass_on(input);
  const Matrix matrix = all_pairs_distances(input->graph.list);
  std::string output;
  for (const auto& [from, to] : input->queries) {
    const Distance distance = matrix.at(from, to);
    output += std::to_string(distance == infinity ? -1 : distance) + "\n";
  }
  return output;
}

}  // namespace

const Problem problems::cses_1672{
    .name = "cses-1672",
    .title = "Questions about two-way roads",
    .korean_title = "양방향 도로의 거리 질의",
    .example = "5 4 3\n1 2 7\n2 3 2\n1 3 12\n3 4 4\n1 4\n4 2\n1 5\n",
    .judge = judge,
    .algorithm = Algorithm::floyd_warshall,
    .as_graph = graph_in<layout>,
    .layout = &layout,
};

}  // namespace pathlight
