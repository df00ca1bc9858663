// Linked ahead of the libraries, so that an embed's engine leaves out what these replace.

#include "fast/all_pairs.hpp"
#include "fast/single_source.hpp"

namespace pathlight {

// A figure in a post is small, and the plain loops take over where a fast path declines.

std::optional<PathTree> fast_search(const PackedGraph& /*graph*/, Algorithm /*algorithm*/,
                                    Vertex /*source*/) {
  return std::nullopt;
}

std::optional<Matrix> tiled_floyd_warshall(const EdgeList& /*list*/) { return std::nullopt; }

}  // namespace pathlight
