#pragma once

#include <concepts>

#include "core/observer.hpp"

namespace pathlight {

/// One way out of a vertex. An undirected edge is two arcs with the same id.
struct Arc {
  Vertex to;
  EdgeId edge;
  Distance weight;
};

/// Stored or implicit. `for_each_arc` gets the watcher so that a board can report the moves that
/// it refuses; `tail` gives the vertex from which an edge led to `head`.
template <class Graph>
concept WeightedGraph = requires(const Graph graph, Vertex vertex, EdgeId edge, Silent watcher) {
  { graph.vertex_count() } -> std::same_as<Vertex>;
  { graph.tail(edge, vertex) } -> std::same_as<Vertex>;
  graph.for_each_arc(vertex, watcher, [](const Arc&) {});
};

}  // namespace pathlight
