#include "kit/graph_tests.hpp"

#include <algorithm>

#include "graph/csr.hpp"
#include "kit/numbers.hpp"
#include "search/bfs.hpp"
#include "text/decimal.hpp"

namespace pathlight {

GraphCase GraphTests::read(std::string_view input) const {
  GraphInput found = *read_graph_input(input, layout_);
  const Vertex source = found.graph.source;
  if (!layout_.queries)
    found.queries = {{source, found.graph.target == none ? source : found.graph.target}};
  return {std::move(found.graph.list), std::move(found.queries)};
}

std::string GraphTests::write(const GraphCase& input) const {
  const std::int64_t count = input.graph.vertex_count;
  const std::int64_t edges = input.graph.edge_count();
  std::string text;
  if (layout_.queries) {
    add_line(text, {count, edges, std::ssize(input.pairs)});
  } else if (layout_.counts_apart) {
    add_line(text, {count});
    add_line(text, {edges});
  } else {
    add_line(text, {count, edges});
  }
  if (layout_.source_first) add_line(text, {input.pairs[0].first + 1});
  for (const auto [from, to, weight] : input.graph.edges)
    add_line(text, {from + 1, to + 1, weight});
  if (layout_.queries || layout_.route_last) {
    for (const auto& [from, to] : input.pairs) add_line(text, {from + 1, to + 1});
  }
  return text;
}

bool GraphTests::keeps_promises(const GraphCase& input) const {
  const EdgeList& list = input.graph;
  const bool edges_fit = std::ranges::all_of(list.edges, [&](const Edge& edge) {
    return promises_.weights.holds(edge.weight) && (promises_.loops || edge.from != edge.to);
  });
  if (!promises_.vertices.holds(list.vertex_count) || !promises_.edges.holds(list.edge_count()) ||
      !edges_fit || input.pairs.empty()) {
    return false;
  }
  if (!promises_.no_way.empty()) return true;
  const auto [source, target] = input.pairs[0];
  Silent silent;
  const PathTree tree = bfs(Csr(list), {&source, 1}, silent);
  if (!layout_.route_last) return std::ranges::count(tree.distance, infinity) == 0;
  return source != target && tree.distance[target] != infinity;
}

Result<Distance> cost_of(const EdgeList& list, Words vertices) {
  const Csr graph(list);
  Silent silent;
  Distance total = 0;
  for (std::size_t at = 1; at < vertices.size(); ++at) {
    const std::int64_t from = parse_integer(vertices[at - 1]).value_or(0);
    const std::int64_t to = parse_integer(vertices[at]).value_or(0);
    Distance lightest = infinity;
    if (from >= 1 && from <= list.vertex_count) {
      graph.for_each_arc(static_cast<Vertex>(from - 1), silent, [&](const Arc& arc) {
        if (arc.to + 1 == to) lightest = std::min(lightest, arc.weight);
      });
    }
    if (lightest == infinity) {
      return fail("output-no-edge", 0,
                  {vertices[at - 1].substr(0, 40), vertices[at].substr(0, 40)});
    }
    total = std::min(clamped_sum(total, lightest), distance_bound);
  }
  return total;
}

}  // namespace pathlight
