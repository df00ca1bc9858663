#pragma once

#include <string_view>
#include <vector>

#include "api/grids.hpp"
#include "api/solve.hpp"
#include "check/problem.hpp"

namespace pathlight {

/// A mistake's run, held against the right one.
struct WrongRun {
  Trace trace;
  /// The algorithm that it is a version of, and the one that is right here.
  const Algorithm* algorithm = nullptr;
  const Algorithm* right = nullptr;
  /// The first step in which the two runs differ, or `none`.
  std::int32_t parts_at = none;
  /// Distances on a graph; on a board, the one answer.
  std::vector<Distance> actual;
  std::vector<Distance> expected;
  /// The right run is kept, so that showing it beside this one does not make it again.
  Trace right_trace;
  /// Only on a board.
  Route right_route;
};

// A mistake that was made for something else is refused. `wanted` is what a right program would
// use.

Result<WrongRun> run_wrongly(Network& network, std::string_view name, Distance form,
                             const Algorithm& wanted, Vertex source);
/// Requires that `wanted` suits the grid.
Result<WrongRun> run_wrongly(const ReadGrid& read, std::string_view name, const Algorithm& wanted);

/// A problem's own run.
struct ProblemRun {
  Played played;
  Trace trace;
  /// These two are only for a mistake, whose trace is the one above.
  std::optional<WrongRun> wrong;
  std::optional<Played> right;
};

/// Requires a problem that has `play` or `tell`. Without a mistake's name, the run is the right
/// one.
Result<ProblemRun> record_problem(const Problem& problem, std::string_view input,
                                  std::string_view mistake = {}, bool is_thorough = false);

}  // namespace pathlight
