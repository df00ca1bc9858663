#include "core/limits.hpp"
#include "text/read_grid.hpp"

namespace pathlight {

Result<ReadGraph> graph_of(const ReadGrid& read) {
  const Grid& grid = read.grid;
  ReadGraph graph{.format = "grid", .scale = grid.scale(), .notes = read.notes};
  EdgeList& list = graph.list;
  std::vector<Vertex> vertex_at(grid.cell_count(), none);
  for (Vertex at = 0; at < grid.cell_count(); ++at) {
    if (!grid.is_open(at)) continue;
    const auto [row, column] = grid.point(at);
    vertex_at[at] = list.vertex_count++;
    graph.names += std::to_string(row) + "," + std::to_string(column) + "\n";
    list.positions.push_back({static_cast<double>(column), static_cast<double>(-row)});
  }

  Silent silent;
  for (Vertex at = 0; at < grid.cell_count(); ++at) {
    if (!grid.is_open(at)) continue;
    SpaceGraph(grid).for_each_arc(at, silent, [&](const Arc& arc) {
      list.edges.push_back({vertex_at[at], vertex_at[arc.to], arc.weight});
    });
    if (list.edge_count() > limits::edges) return fail("too-many-edges", 0, {limits::edges});
  }
  graph.lines.resize(list.edges.size());
  if (!read.starts.empty()) graph.source = vertex_at[read.starts.front()];
  if (read.starts.size() > 1) graph.notes.push_back(message("first-start"));
  if (read.goal != none) graph.target = vertex_at[read.goal];
  return graph;
}

Result<ReadGraph> read_grid_graph(std::string_view text, const ReadOptions& reading) {
  auto read = read_grid(text, reading);
  if (!read) return pass_on(read);
  return graph_of(*read);
}

}  // namespace pathlight
