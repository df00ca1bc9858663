#include "search/floyd_warshall.hpp"

#include "search/bfs.hpp"

namespace pathlight {
namespace {

/// The edges that lie on some shortest path from the row's source.
struct TightEdges {
  const Csr* graph;
  std::span<const Distance> row;

  [[nodiscard]] Vertex vertex_count() const { return graph->vertex_count(); }
  [[nodiscard]] Vertex tail(EdgeId edge, Vertex head) const { return graph->tail(edge, head); }

  template <Observer Watcher, class Visit>
  void for_each_arc(Vertex from, Watcher& watcher, Visit visit) const {
    graph->for_each_arc(from, watcher, [&](const Arc& arc) {
      if (is_finite(row[from]) && row[from] + arc.weight == row[arc.to]) visit(arc);
    });
  }
};

}  // namespace

PathTree tree_from_row(const Csr& graph, Vertex source, std::span<const Distance> row) {
  assert(std::ssize(row) == graph.vertex_count());
  // BFS enters each vertex once, so a cycle of weight zero cannot trap it.
  Silent silent;
  PathTree tree = bfs(TightEdges{&graph, row}, {&source, 1}, silent);
  tree.distance.assign(row.begin(), row.end());
  return tree;
}

}  // namespace pathlight
