#pragma once

#include <vector>

#include "algorithms/network.hpp"

namespace pathlight {

/// A*'s estimates, held against the truth.
struct EstimateReview {
  /// For each vertex, its estimate and its true distance to the target.
  std::vector<Distance> estimates;
  std::vector<Distance> remaining;
  std::vector<Vertex> too_high;
  /// The edges along which the estimate falls by more than their weight.
  std::vector<EdgeId> inconsistent;
};

/// Requires a network that A* can run on, with this target.
EstimateReview review_estimates(Network& network, Vertex target);

}  // namespace pathlight
