#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "generate/random_input.hpp"

namespace pathlight {

/// Each rules out the algorithms that are cheaper than the one it is meant for.
enum class Weights : std::uint8_t {
  equal,
  zero_or_one,
  positive,
  some_negative,
  negative_cycle,
  acyclic,
  directed
};

/// A plane graph of at least three lettered vertices, all of which the first one reaches.
GeneratedText random_graph(Random& random, int size, Weights weights);

}  // namespace pathlight
