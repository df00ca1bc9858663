#pragma once

#include <string>
#include <string_view>

#include "core/message.hpp"
#include "puzzles/shark.hpp"

namespace pathlight {

inline constexpr int shark_mark = 9;

/// The side, which may be left out, then the cells: 0 for water, 1 to 6 for a fish, and one 9 for
/// the shark.
Result<Sea> read_shark(std::string_view text);

inline Result<std::string> judge_shark(std::string_view text) {
  auto sea = read_shark(text);
  if (!sea) return pass_on(sea);
  Silent silent;
  return std::to_string(seconds_hunting(hunt(*sea, silent))) + "\n";
}

}  // namespace pathlight
