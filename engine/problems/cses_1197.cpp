#include "problems/graph_input.hpp"
#include "problems/problem.hpp"
#include "search/bellman_ford.hpp"

namespace pathlight {
namespace {

constexpr GraphLayout layout{.negative = true};

/// `NO`, or `YES` and a negative cycle from anywhere in the graph.
Result<std::string> judge(std::string_view text) {
  auto graph = graph_in<layout>(text);
  if (!graph) return pass_on(graph);
  const Route cycle = any_negative_cycle(Csr(graph->list));
  return cycle.vertices.empty() ? "NO\n" : "YES\n" + numbered_line(cycle.vertices);
}

/// A picture has one source, so it gets a vertex 0 with a free edge to every other.
Result<ReadGraph> with_common_source(std::string_view text) {
  auto graph = graph_in<layout>(text);
  if (!graph) return graph;
  std::vector<Edge> edges;
  for (Vertex to = 1; to <= graph->list.vertex_count; ++to) edges.push_back({0, to, 0});
  graph->lines.insert(graph->lines.begin(), edges.size(), 0);
  for (const auto [from, to, weight] : graph->list.edges)
    edges.push_back({from + 1, to + 1, weight});
  graph->list.edges = std::move(edges);
  ++graph->list.vertex_count;
  graph->first_number = 0;
  graph->notes.push_back(message("common-source"));
  return graph;
}

}  // namespace

const Problem problems::cses_1197{
    .name = "cses-1197",
    .title = "A negative cycle anywhere",
    .korean_title = "음수 사이클 찾기",
    .example = "4 5\n2 1 4\n2 3 2\n3 4 -6\n4 2 3\n4 1 5\n",
    .judge = judge,
    .algorithm = Algorithm::bellman_ford,
    .as_graph = with_common_source,
    .layout = &layout,
};

}  // namespace pathlight
