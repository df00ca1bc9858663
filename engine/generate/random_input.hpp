#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "core/random.hpp"

namespace pathlight {

/// Where a vertex is drawn. Neighbours are about one unit apart.
struct Spot {
  std::string label;
  double x;
  double y;
};

/// An input as a person would type it.
struct GeneratedText {
  std::string text;
  bool directed = true;
  /// For a graph: a drawing without crossings, from the source to the far target.
  std::vector<Spot> spots;
};

struct SizeRange {
  int least;
  int usual;
  int most;
};

/// Makes small inputs to learn from. What a seed gives must never change.
struct Dice {
  std::string_view kind;
  SizeRange sizes;
  GeneratedText (*roll)(Random& random, int size);
};

struct RandomInput {
  GeneratedText made;
  int size;
  SizeRange sizes;
};

/// `kind` is an algorithm or `negative-cycle`, for which `size` counts vertices, or one of `more`.
Result<RandomInput> random_input(std::string_view kind, std::uint64_t seed,
                                 std::optional<std::int64_t> size, std::span<const Dice> more);

}  // namespace pathlight
