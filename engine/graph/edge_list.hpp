#pragma once

#include <vector>

#include "core/types.hpp"

namespace pathlight {

struct Edge {
  Vertex from;
  Vertex to;
  Distance weight;
};

struct Position {
  double x;
  double y;
};

/// A graph as it was given. An edge's id is its index.
struct EdgeList {
  Vertex vertex_count = 0;
  bool directed = true;
  std::vector<Edge> edges;
  /// One for each vertex, or none at all.
  std::vector<Position> positions;

  [[nodiscard]] EdgeId edge_count() const { return static_cast<EdgeId>(edges.size()); }
  [[nodiscard]] bool has(Vertex vertex) const { return vertex >= 0 && vertex < vertex_count; }

  /// The other end of an edge. Requires that `head` is one of its ends.
  [[nodiscard]] Vertex tail(EdgeId edge, Vertex head) const {
    assert(edges[edge].to == head || edges[edge].from == head);
    return edges[edge].to == head ? edges[edge].from : edges[edge].to;
  }

  /// Calls `visit(from, to, id, weight)` in input order, both ways where the graph is undirected.
  template <class Visit>
  void for_each_arc(Visit visit) const {
    for (EdgeId id = 0; id < edge_count(); ++id) {
      const auto [from, to, weight] = edges[id];
      visit(from, to, id, weight);
      if (!directed && from != to) visit(to, from, id, weight);
    }
  }
};

}  // namespace pathlight
