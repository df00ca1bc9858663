#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "puzzles/elephant.hpp"
#include "puzzles/shark.hpp"
#include "trace/trace.hpp"

namespace pathlight {

struct ElephantRun {
  ElephantBoard board;
  /// The fewest moves to each of the 90 points.
  std::vector<Distance> moves;
  Route route;
  Trace trace;
};

struct SharkRun {
  Sea sea;
  std::vector<Meal> meals;
  Trace trace;
};

Result<ElephantRun> run_elephant(std::string_view input);
Result<SharkRun> run_shark(std::string_view input);

/// The judge's output, for a problem given by name or number.
Result<std::string> judge(std::string_view problem, std::string_view input);

}  // namespace pathlight
