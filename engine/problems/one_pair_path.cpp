#include "problems/graph_input.hpp"
#include "problems/problem.hpp"

namespace pathlight {
namespace {

/// The cost, the number of vertices on the way, and those vertices.
Result<std::string> judge(std::string_view text) {
  auto best = promised_route(text);
  if (!best) return pass_on(best);
  const std::vector<Vertex>& way = best->second.vertices;
  return std::to_string(best->first) + "\n" + std::to_string(way.size()) + "\n" +
         numbered_line(way);
}

}  // namespace

const Problem problems::one_pair_path{
    .name = "one-pair-path",
    .number = "11779",
    .title = "The cheapest fare and its route",
    .korean_title = "가장 싼 요금과 그 경로",
    .example = "5\n7\n1 2 4\n1 3 1\n3 2 2\n2 4 5\n3 4 9\n4 5 3\n2 5 9\n1 5\n",
    .judge = judge,
    .algorithm = Algorithm::dijkstra,
    .as_graph = graph_in<route_layout>,
    .layout = &route_layout,
};

}  // namespace pathlight
