#include "problems/graph_input.hpp"
#include "problems/problem.hpp"

namespace pathlight {
namespace {

constexpr GraphLayout layout{.source_first = true};

/// A line for each vertex: its distance, or `INF`.
Result<std::string> judge(std::string_view text) {
  auto graph = graph_in<layout>(text);
  if (!graph) return pass_on(graph);
  std::string output;
  for (const Distance distance : nearest_first(*graph).distance) {
    output += (distance == infinity ? "INF" : std::to_string(distance)) + "\n";
  }
  return output;
}

}  // namespace

const Problem problems::single_source{
    .name = "single-source",
    .number = "1753",
    .title = "From one vertex to all",
    .korean_title = "한 정점에서 모든 정점까지",
    .example = "6 8\n2\n2 1 7\n2 3 2\n3 1 3\n1 4 1\n3 4 8\n3 5 9\n4 5 2\n6 5 4\n",
    .judge = judge,
    .algorithm = Algorithm::dijkstra,
    .as_graph = graph_in<layout>,
    .layout = &layout,
};

}  // namespace pathlight
