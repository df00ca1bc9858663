#pragma once

#include <optional>

#include "fast/packed_graph.hpp"
#include "search/path_tree.hpp"

/// The searches again, for large inputs that nobody watches. They give the distances of the loops
/// in search/, against which they are tested, but may choose other ways among equally short ones.
namespace pathlight {

/// Below this many edges the plain loops run, so that a picture and its answer show the same path.
inline constexpr EdgeId fast_from_edges = 5'000;

// Each requires one of the graph's vertices, and weights that suit its algorithm.

std::optional<PathTree> fast_bfs(const PackedGraph& graph, Vertex source);
std::optional<PathTree> fast_zero_one_bfs(const PackedGraph& graph, Vertex source);
std::optional<PathTree> fast_dijkstra(const PackedGraph& graph, Vertex source);
/// Gives nothing where the source reaches a negative cycle, which is for the plain loop to find.
std::optional<PathTree> fast_bellman_ford(const PackedGraph& graph, Vertex source);

}  // namespace pathlight
