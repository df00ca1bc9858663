#include "kit/grid_input.hpp"

#include "core/limits.hpp"

namespace pathlight {
namespace {

/// A 0 or a 1 for each cell, written side by side or apart.
std::string read_digits(Scanner& input, Board board) {
  std::string cells;
  for (int row = 0; row < board.rows && input.ok(); ++row) {
    std::string letters(input.word());
    while (!input.at_line_end() && std::ssize(letters) < board.columns) letters += input.word();
    if (letters.empty()) input.reject("cut-short", {"grid-row"});
    if (letters.find_first_not_of("01") != std::string::npos) input.reject("not-binary", {letters});
    if (std::ssize(letters) != board.columns)
      input.reject("declared-row", {std::ssize(letters), board.columns});
    cells += letters;
  }
  // A reader may look at any cell before it learns of an error.
  cells.resize(board.cell_count(), '0');
  return cells;
}

}  // namespace

Board read_size(Scanner& input, Header header) {
  const auto count = [&](std::string_view what) {
    return input.small_number(what, 1, limits::vertices);
  };
  Board board;
  if (header == Header::rows_first) board.rows = count("row-count");
  board.columns = count(header == Header::side ? "board-side" : "column-count");
  if (header == Header::columns_first) board.rows = count("row-count");
  if (header == Header::side) board.rows = board.columns;
  if (board.rows <= limits::vertices / board.columns) return board;
  input.reject("too-many-cells", {limits::vertices});
  return {1, 1};
}

Result<ReadGrid> read_digit_rows(std::string_view text, Header header) {
  Scanner input(text);
  Grid grid{read_size(input, header)};
  for (const char digit : read_digits(input, grid)) grid.costs.push_back(digit == '1' ? 1 : 0);
  const Vertex last = grid.cell_count() - 1;
  return input.finish(ReadGrid{.grid = std::move(grid), .starts = {0}, .goal = last});
}

}  // namespace pathlight
