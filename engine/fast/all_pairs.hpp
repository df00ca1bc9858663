#pragma once

#include <optional>

#include "graph/edge_list.hpp"
#include "graph/matrix.hpp"
#include "search/floyd_warshall.hpp"

namespace pathlight {

/// Floyd-Warshall's distances, in vector lanes. Gives nothing where sums could pass 2^53: those are
/// for the plain loop.
std::optional<Matrix> tiled_floyd_warshall(const EdgeList& list);

inline std::optional<Matrix> tiled_if_worthwhile(const EdgeList& list) {
  return list.vertex_count > 16 ? tiled_floyd_warshall(list) : std::nullopt;
}

/// By the tiles where they can, and otherwise by the plain loop.
inline Matrix all_pairs_distances(const EdgeList& list) {
  auto tiled = tiled_if_worthwhile(list);
  Progressing progressing(list.vertex_count);
  return tiled ? std::move(*tiled) : floyd_warshall(list, progressing);
}

}  // namespace pathlight
