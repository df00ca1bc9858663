#include "problems/graph_input.hpp"
#include "problems/problem.hpp"
#include "search/bellman_ford.hpp"

namespace pathlight {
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
    output += std::to_string(distance == infinity ? -1 : distance) + "\n";
  }
  return output;
}

}  // namespace

const Problem problems::negative_edges{
    .name = "negative-edges",
    .number = "11657",
    .title = "Edges that turn back time",
    .korean_title = "시간을 되돌리는 간선",
    .example = "5 6\n3 4 2\n2 3 -4\n1 2 6\n1 3 3\n4 2 3\n5 4 -7\n",
    .judge = judge,
    .algorithm = Algorithm::bellman_ford,
    .as_graph = graph_in<layout>,
    .layout = &layout,
};

}  // namespace pathlight
