#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "check/case.hpp"

namespace pathlight {

struct Cut {
  /// Its number. Asking from the next one on gives the rest.
  std::int32_t number;
  /// Empty if it gave up early on a large input, so that the caller can watch the clock.
  std::string text;
};

/// The first legal input that is smaller than `text`, among the cuts from number `first` on.
/// Cuts go from coarse to fine. Nothing once they are used up.
std::optional<Cut> next_cut(const Rules& rules, std::string_view text, std::int32_t first);

}  // namespace pathlight
