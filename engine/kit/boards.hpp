#pragma once

#include "kit/tale.hpp"

/// The searches that many problems on a board share.
namespace pathlight {

/// Draws a board whose `shut` cells are walls, and gives the moves between the others.
Search walled_board(const Input& input, Teller& teller, int shut,
                    const std::function<Look(Vertex)>& look = {});

/// From corner to corner through at most `most` walls, where 1 is a wall. The layer is how many
/// have been broken, so that the same cell is a different state before and after. Counts moves.
Distance through_walls(const Input& input, Teller& teller, int most);

/// The cells on a way of this many moves, or -1.
std::string cells_on_way(Distance moves, const Teller& teller);

/// The days until ripeness has spread from every 1 to every 0, or -1. Cells of -1 are empty.
std::string days_to_ripen(const Input& input, Teller& teller);

}  // namespace pathlight
