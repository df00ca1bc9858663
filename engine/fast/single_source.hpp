#pragma once

#include "fast/packed_graph.hpp"
#include "search/bellman_ford.hpp"

/// The searches again, for large inputs that nobody watches. They give the distances of the loops
/// in search/, against which they are tested, but may choose other ways among equally short ones.
namespace pathlight {

/// Below this many edges the plain loops run, so that a picture and its answer show the same path.
inline constexpr EdgeId fast_from_edges = 5'000;

// Each requires one of the graph's vertices, and weights that suit its algorithm.

PathTree fast_bfs(const PackedGraph& graph, Vertex source);
PathTree fast_dijkstra(const PackedGraph& graph, Vertex source);
/// With `none` it starts from every vertex. Of several negative cycles it may name any.
BellmanFordResult fast_bellman_ford(const PackedGraph& graph, Vertex source);

}  // namespace pathlight
