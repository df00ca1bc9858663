#pragma once

#include <optional>

#include "fast/packed_graph.hpp"
#include "search/choice.hpp"
#include "search/path_tree.hpp"

/// The searches again, for large inputs that nobody watches. They give the distances of the loops
/// in search/, against which they are tested, but may choose other ways among equally short ones.
namespace pathlight {

/// Below this many edges the plain loops run, so that a picture and its answer show the same path.
inline constexpr EdgeId fast_from_edges = 5'000;

/// For BFS, 0-1 BFS, Dijkstra and Bellman-Ford, on a graph that suits the algorithm. Gives nothing
/// where the source reaches a negative cycle, which is for the plain loop to find.
std::optional<PathTree> fast_search(const PackedGraph& graph, Algorithm algorithm, Vertex source);

}  // namespace pathlight
