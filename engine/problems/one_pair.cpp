#include "problems/graph_input.hpp"
#include "problems/problem.hpp"

namespace pathlight {
namespace {

Result<std::string> judge(std::string_view text) {
  auto best = promised_route(text);
  if (!best) return pass_on(best);
  return std::to_string(best->first) + "\n";
}

}  // namespace

const Problem problems::one_pair{
    .name = "one-pair",
    .number = "1916",
    .title = "The cheapest fare",
    .korean_title = "가장 싼 요금",
    .example = "5\n7\n1 2 6\n1 3 2\n3 2 3\n2 4 0\n3 4 7\n4 5 4\n2 5 5\n1 5\n",
    .judge = judge,
    .algorithm = Algorithm::dijkstra,
    .as_graph = graph_in<route_layout>,
    .layout = &route_layout,
};

}  // namespace pathlight
