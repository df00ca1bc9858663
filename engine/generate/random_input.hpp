#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"

namespace pathlight {

/// Where a vertex is drawn. Neighbours are about one unit apart.
struct Spot {
  std::string label;
  double x;
  double y;
};

/// An input as a person would type it.
struct Sample {
  std::string text;
  bool directed = true;
  /// For a graph: a drawing without crossings, from the source to the far target.
  std::vector<Spot> spots;
};

struct Sizes {
  int least;
  int usual;
  int most;
};

struct RandomInput {
  Sample sample;
  int size;
  Sizes sizes;
};

/// A small input to learn from. `kind` is an algorithm, `negative-cycle`, `elephant` or `shark`,
/// and `size` counts vertices, blocking pieces, or the cells along a side.
Result<RandomInput> random_input(std::string_view kind, std::uint64_t seed,
                                 std::optional<std::int64_t> size);

}  // namespace pathlight
