#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "graph/graph.hpp"

namespace pathlight {

/// Vertices of the graph that is searched, none of them twice.
using Sources = std::span<const Vertex>;

/// A walk: `edges[i]` leads from `vertices[i]` to `vertices[i + 1]`. Empty when there is none.
struct Route {
  std::vector<Vertex> vertices;
  std::vector<EdgeId> edges;
};

/// The best distance to each vertex, and the last edge of the way that has it.
struct PathTree {
  explicit PathTree(Vertex vertex_count)
      : distance(vertex_count, infinity), parent(vertex_count, none) {}

  template <Observer Watcher>
  void set(Vertex vertex, Distance value, Vertex from, EdgeId edge, Watcher& watcher) {
    assert(vertex >= 0 && vertex < std::ssize(distance));
    distance[vertex] = value;
    parent[vertex] = edge;
    watcher.set(Table::distance, vertex, value);
    watcher.set(Table::parent, vertex, edge);
    watcher.set(Table::previous, vertex, from);
  }

  std::vector<Distance> distance;
  std::vector<EdgeId> parent;
};

/// Requires a tree of this graph, and one of its vertices.
template <WeightedGraph Graph>
Route route_to(const Graph& graph, const PathTree& tree, Vertex target) {
  assert(std::ssize(tree.distance) == graph.vertex_count());
  assert(target >= 0 && target < graph.vertex_count());
  if (!is_finite(tree.distance[target])) return {};
  Route route{{target}, {}};
  for (Vertex at = target; tree.parent[at] != none; at = route.vertices.back()) {
    route.edges.push_back(tree.parent[at]);
    route.vertices.push_back(graph.tail(tree.parent[at], at));
  }
  std::ranges::reverse(route.vertices);
  std::ranges::reverse(route.edges);
  return route;
}

/// The step in which `arc`, leaving `from` at distance `here`, is held against `before`.
constexpr Step relaxation(Line line, Vertex from, Distance here, const Arc& arc, Distance before) {
  return {line, from, arc.to, arc.edge, none, here, arc.weight, before};
}

}  // namespace pathlight
