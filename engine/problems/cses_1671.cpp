#include "problems/graph_input.hpp"
#include "problems/problem.hpp"

namespace pathlight {
namespace {

constexpr GraphLayout layout{};

/// The distances from vertex 1, on one line.
Result<std::string> judge(std::string_view text) {
  auto graph = graph_in<layout>(text);
  if (!graph) return pass_on(graph);
  std::string output;
  int number = 0;
  for (const Distance distance : nearest_first(*graph).distance) {
    ++number;
    if (distance == infinity) return fail("no-route", 0, {1, number});
    output += std::to_string(distance) + " ";
  }
  output.back() = '\n';
  return output;
}

}  // namespace

const Problem problems::cses_1671{
    .name = "cses-1671",
    .title = "Long flights from one city",
    .korean_title = "한 도시에서 떠나는 장거리 비행",
    .example = "5 7\n1 2 9\n1 3 4\n3 2 3\n2 4 2\n3 4 8\n4 5 6\n3 5 12\n",
    .judge = judge,
    .algorithm = Algorithm::dijkstra,
    .as_graph = graph_in<layout>,
    .layout = &layout,
};

}  // namespace pathlight
