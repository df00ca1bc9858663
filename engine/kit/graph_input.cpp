#include "kit/graph_input.hpp"

#include "graph/csr.hpp"
#include "search/dijkstra.hpp"
#include "text/scanner.hpp"

namespace pathlight {

Result<GraphInput> read_graph_input(std::string_view text, const GraphLayout& layout) {
  Scanner input(text);
  GraphInput found{.graph = {.first_number = 1, .source = 0}};
  ReadGraph& graph = found.graph;
  const Vertex count = input.small_number("vertex-count", 1, layout.most_vertices);
  const int edges = input.small_number("edge-count", 0, limits::edges);
  const int queries = layout.queries ? input.small_number("query-count", 0, limits::edges) : 0;
  const auto vertex = [&] { return input.small_number("vertex", 1, count) - 1; };
  graph.list = {.vertex_count = count, .directed = !layout.undirected};
  if (layout.source_first) graph.source = vertex();

  // One vertex is kept spare, for the problem that adds one.
  const Distance heaviest = (distance_bound - 1) / (count + 1);
  for (int i = 0; i < edges && input.ok(); ++i) {
    graph.list.edges.push_back(
        {vertex(), vertex(), input.number("weight", layout.negative ? -heaviest : 0, heaviest)});
    graph.lines.push_back(input.line());
  }
  for (int i = 0; i < queries && input.ok(); ++i) {
    const Vertex from = vertex();
    found.queries.emplace_back(from, vertex());
  }
  if (!found.queries.empty()) std::tie(graph.source, graph.target) = found.queries.front();
  if (layout.route_last) {
    graph.source = vertex();
    graph.target = vertex();
  }
  return input.finish(std::move(found));
}

PathTree dijkstra_from_source(const ReadGraph& graph) {
  Silent silent;
  return dijkstra(Csr(graph.list), Sources(&graph.source, 1), silent);
}

Result<std::pair<Distance, Route>> promised_route(std::string_view text) {
  auto graph = graph_in<route_layout>(text);
  if (!graph) return pass_on(graph);
  const PathTree tree = dijkstra_from_source(*graph);
  const Distance cost = tree.distance[graph->target];
  if (cost == infinity) return fail("no-route", 0, {graph->source + 1, graph->target + 1});
  return std::pair(cost, route_to(Csr(graph->list), tree, graph->target));
}

std::string numbered_line(std::span<const Vertex> vertices) {
  assert(!vertices.empty());
  std::string line;
  for (const Vertex vertex : vertices) line += std::to_string(vertex + 1) + " ";
  line.back() = '\n';
  return line;
}

}  // namespace pathlight
