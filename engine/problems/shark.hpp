#pragma once

#include "core/limits.hpp"
#include "puzzles/shark.hpp"
#include "text/scanner.hpp"

namespace pathlight {

/// The side, then the cells: 0 for water, 1 to 6 for a fish, and one 9 for the shark.
inline Result<Sea> read_shark(std::string_view text) {
  Scanner input(text);
  Sea sea;
  sea.rows = sea.columns = input.small_number("side", 1, limits::sea_side);
  for (Vertex at = 0; at < sea.vertex_count() && input.ok(); ++at) {
    const int value = input.small_number("cell", 0, 9);
    if (value == 9) {
      if (sea.shark != none) input.reject("second-shark");
      sea.shark = at;
    } else if (value > largest_fish) {
      input.reject("bad-fish", {value});
    }
    sea.fish.push_back(static_cast<std::uint8_t>(value == 9 ? 0 : value));
  }
  if (sea.shark == none) input.reject("no-shark");
  return input.finish(std::move(sea));
}

inline Result<std::string> judge_shark(std::string_view text) {
  auto sea = read_shark(text);
  if (!sea) return pass_on(sea);
  Silent silent;
  return std::to_string(seconds_hunting(hunt(*sea, silent))) + "\n";
}

}  // namespace pathlight
