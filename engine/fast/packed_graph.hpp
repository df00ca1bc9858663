#pragma once

#include <cstdint>
#include <vector>

#include "graph/edge_list.hpp"

namespace pathlight {

/// Adjacency arrays at 8 bytes an arc, for weights that fit 32 bits. Searches wait on memory, so
/// edge ids, which only the final parents need, are kept apart.
struct PackedGraph {
  struct Arc {
    Vertex to;
    std::int32_t weight;
  };

  static bool holds(const EdgeList& list);
  explicit PackedGraph(const EdgeList& list);

  [[nodiscard]] Vertex vertex_count() const { return static_cast<Vertex>(first.size()) - 2; }

  /// The arcs of vertex v are those from `first[v]` up to `first[v + 1]`.
  std::vector<std::int32_t> first;
  std::vector<Arc> arcs;
  std::vector<EdgeId> edges;
  /// Each arc's `to` again, where all weights are equal: BFS then reads half as much.
  std::vector<Vertex> heads;
  std::int32_t heaviest = 0;
};

}  // namespace pathlight
