#pragma once

#include <string_view>
#include <vector>

#include "algorithms/algorithm.hpp"
#include "api/flood.hpp"
#include "search/path_tree.hpp"
#include "text/read_grid.hpp"
#include "trace/trace.hpp"

namespace pathlight {

struct GridRun {
  /// To the goal, or without one to the farthest cell that is reached.
  Distance distance = infinity;
  Route route;
  Trace trace;
};

/// Moves the ends to cells written `(row, column)` or `row,column`. An empty text keeps the grid's
/// own, and the goal may be `none`. An end on a wall or off the board is left out, with a note.
void place_ends(ReadGrid& read, std::string_view starts, std::string_view goal);

/// The algorithm that a name stands for (`auto` too), provided that it suits the grid.
Result<const Algorithm*> pick_algorithm(const ReadGrid& read, std::string_view name);

// These two require an algorithm that `pick_algorithm` has given for the same grid.

GridRun record_grid(const ReadGrid& read, const Algorithm& algorithm);
/// The same run, for a grid too large to keep step by step.
Flood flood_grid(const ReadGrid& read, const Algorithm& algorithm);

/// Each scenario's length, at the grid's scale.
std::vector<Distance> solve_scenarios(const Grid& grid, std::span<const Scenario> scenarios);

}  // namespace pathlight
