#pragma once

#include <cassert>
#include <cstdint>
#include <limits>

namespace pathlight {

using Vertex = std::int32_t;
using EdgeId = std::int32_t;

/// A weight or a sum of weights: an integer at the graph's decimal scale.
using Distance = std::int64_t;

/// No vertex, or no edge.
inline constexpr std::int32_t none = -1;

inline constexpr Distance infinity = std::numeric_limits<Distance>::max();
inline constexpr Distance minus_infinity = std::numeric_limits<Distance>::min();

/// Readers keep V * max|weight| below this, so no simple path reaches it in either direction.
inline constexpr Distance distance_bound = Distance{1} << 61;

constexpr bool is_finite(Distance distance) {
  return distance != infinity && distance != minus_infinity;
}

/// Adds two finite values. Sums around a negative cycle fall without end, so they stop at a floor
/// that no simple path reaches.
constexpr Distance clamped_sum(Distance a, Distance b) {
  assert(is_finite(a) && is_finite(b));
  return a + b < -distance_bound ? -distance_bound : a + b;
}

}  // namespace pathlight
