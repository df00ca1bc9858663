#pragma once

#include <string_view>
#include <vector>

#include "api/flood.hpp"
#include "search/choice.hpp"
#include "search/path_tree.hpp"
#include "text/read_grid.hpp"
#include "trace/trace.hpp"

namespace pathlight {

struct GridRun {
  ReadGrid read;
  Algorithm algorithm = Algorithm::bfs;
  /// To the goal, or without one to the farthest cell that is reached.
  Distance distance = infinity;
  Route route;
  Trace trace;
};

/// Moves the ends to cells written `(row, column)` or `row,column`. An empty text keeps the grid's
/// own, and the goal may be `none`. An end on a wall or off the board is left out, with a note.
void place_ends(ReadGrid& read, std::string_view starts, std::string_view goal);

/// `algorithm` may be `auto`. One that does not suit the grid is refused.
Result<GridRun> run_grid(ReadGrid read, std::string_view algorithm);

struct GridFlood {
  ReadGrid read;
  Algorithm algorithm = Algorithm::bfs;
  Flood flood;
};

/// The same run, for a grid too large to keep step by step.
Result<GridFlood> flood_grid(ReadGrid read, std::string_view algorithm);

/// Each scenario's length, at the grid's scale.
std::vector<Distance> solve_scenarios(const Grid& grid, std::span<const Scenario> scenarios);

}  // namespace pathlight
