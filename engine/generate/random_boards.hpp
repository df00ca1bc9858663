#pragma once

#include "core/random.hpp"
#include "generate/random_input.hpp"

namespace pathlight {

/// A board on which the king can be taken, in three moves or more.
Sample random_elephant_board(Random& random, int blockers);

/// A sea in which the shark eats enough to grow.
Sample random_sea(Random& random, int side);

}  // namespace pathlight
