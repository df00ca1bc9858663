#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/read_grid.hpp"
#include "text/scanner.hpp"

namespace pathlight {

/// What a board's first line says.
enum class Header : std::uint8_t { rows_first, columns_first, side };

/// The size that the input gives.
Board read_size(Scanner& input, Header header);

/// Rows of 0 and 1 as costs, from the top left to the bottom right.
Result<ReadGrid> read_digit_rows(std::string_view text, Header header);

}  // namespace pathlight
