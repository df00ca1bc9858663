#pragma once

#include <cstdint>

namespace pathlight {

/// Both ends are included.
struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;

  [[nodiscard]] constexpr bool holds(std::int64_t value) const {
    return value >= low && value <= high;
  }
};

}  // namespace pathlight
