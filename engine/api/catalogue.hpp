#pragma once

#include "check/problem.hpp"
#include "check/tests.hpp"

namespace pathlight {

/// One for each folder of engine/problems, by rank and then by name.
Problems all_problems();

/// The same in two parts, since a figure needs only one: those made by kit/tale.hpp, and the rest.
Problems tales();
Problems other_problems();

/// Requires one of `all_problems`. An engine that never calls this holds no generator or shrinker.
const Tests& tests_of(const Problem& problem);

}  // namespace pathlight
