#pragma once

#include <cstdint>
#include <vector>

#include "text/read_grid.hpp"
#include "text/scanner.hpp"

namespace pathlight {

enum class Sizes : std::uint8_t { rows_first, columns_first };

/// A grid of the size that the input gives, with no cells yet.
Grid read_grid_size(Scanner& input, Sizes order);

/// Rows of 0 and 1, side by side or apart, from the top left to the bottom right.
Result<ReadGrid> read_digit_rows(std::string_view text, Sizes order);

}  // namespace pathlight
