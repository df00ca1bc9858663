#pragma once

#include <span>
#include <string>
#include <vector>

#include "algorithms/network.hpp"

namespace pathlight {

/// All the shortest paths between two vertices. Parallel edges make different ones.
struct Ties {
  /// In decimal, or `inf` where a cycle of weight 0 lies on the way.
  std::string count;
  std::vector<EdgeId> edges;
};

/// Time O(V + E) additions. Requires the true distances from the source. Without a target it gives
/// the edges to every vertex, and no count.
Ties ties_of(Network& network, Ends ends, std::span<const Distance> distances);

}  // namespace pathlight
