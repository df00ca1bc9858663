#pragma once

#include <string_view>
#include <vector>

#include "api/grids.hpp"
#include "api/puzzles.hpp"
#include "api/solve.hpp"

namespace pathlight {

/// A mistake's run, held against the right one.
struct WrongRun {
  Trace trace;
  /// The algorithm that it is a version of, and the one that is right here.
  Algorithm algorithm = Algorithm::bfs;
  Algorithm right = Algorithm::bfs;
  /// The first step in which the two runs differ, or `none`.
  std::int32_t parts_at = none;
  /// Distances on a graph; on a board, the one answer.
  std::vector<Distance> actual;
  std::vector<Distance> expected;
  std::vector<Meal> meals;
};

/// `wanted` is what a right program would use. A mistake made for something else is refused.
Result<WrongRun> run_wrongly(Network& network, std::string_view name, Distance form,
                             Algorithm wanted, Vertex source);
Result<WrongRun> run_wrongly(const GridRun& right, std::string_view name);
Result<WrongRun> run_wrongly(const ElephantRun& right, std::string_view name);
Result<WrongRun> run_wrongly(const SharkRun& right, std::string_view name);

}  // namespace pathlight
