#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "search/path_tree.hpp"
#include "text/edge_builder.hpp"

namespace pathlight {

/// How a judge lays out a graph: `n m`, m times `u v w` with vertices from 1, and what is set here.
struct GraphLayout {
  /// The source follows the header. Otherwise it is vertex 1.
  bool source_first = false;
  /// `s t` follow the edges.
  bool route_last = false;
  /// The header ends with a count of pairs, which follow the edges.
  bool queries = false;
  /// `n` and `m` are written on a line each.
  bool counts_apart = false;
  bool undirected = false;
  bool negative = false;
  std::int64_t most_vertices = limits::vertices;
};

struct GraphInput {
  ReadGraph graph;
  std::vector<std::pair<Vertex, Vertex>> queries;
};

Result<GraphInput> read_graph_input(std::string_view text, const GraphLayout& layout);

template <const GraphLayout& Layout>
Result<ReadGraph> graph_in(std::string_view text) {
  auto input = read_graph_input(text, Layout);
  if (!input) return pass_on(input);
  return std::move(input->graph);
}

/// Dijkstra from the input's source.
PathTree dijkstra_from_source(const ReadGraph& graph);

/// The best way from the source to the target, and its cost. The problems promise that one exists.
Result<std::pair<Distance, Route>> promised_route(std::string_view text);
inline constexpr GraphLayout route_layout{.route_last = true, .counts_apart = true};

/// The vertices as the judge numbers them, on one line. Requires at least one.
std::string numbered_line(std::span<const Vertex> vertices);

}  // namespace pathlight
