#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/message.hpp"

namespace pathlight {

struct Problem {
  std::string_view name;
  /// The number by which the problem is commonly cited; may be empty.
  std::string_view number;
  /// The judge's output for an input.
  Result<std::string> (*judge)(std::string_view input);
};

std::span<const Problem> all_problems();

/// By name or by number.
Result<const Problem*> find_problem(std::string_view key);

}  // namespace pathlight
