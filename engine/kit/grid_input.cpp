#include "kit/grid_input.hpp"

#include "core/limits.hpp"

namespace pathlight {

Board read_size(Scanner& input, Header header, int layers) {
  assert(layers >= 1);
  const auto count = [&](std::string_view what) {
    return input.small_number(what, 1, limits::vertices);
  };
  Board board;
  if (header == Header::rows_first) board.rows = count("row-count");
  board.columns = count(header == Header::side ? "board-side" : "column-count");
  if (header == Header::columns_first) board.rows = count("row-count");
  if (header == Header::side) board.rows = board.columns;
  if (board.rows <= limits::vertices / layers / board.columns) return board;
  input.reject("too-many-cells", {limits::vertices / layers});
  return {1, 1};
}

std::string read_letters(Scanner& input, Board board, std::string_view alphabet) {
  std::string cells;
  for (int row = 0; row < board.rows && input.ok(); ++row) {
    std::string letters(input.word());
    while (!input.at_line_end() && std::ssize(letters) < board.columns) letters += input.word();
    if (letters.empty()) input.reject("cut-short", {"grid-row"});
    if (letters.find_first_not_of(alphabet) != std::string::npos) {
      if (alphabet == "01") input.reject("not-binary", {letters});
      input.reject("bad-letter", {letters, alphabet});
    }
    if (std::ssize(letters) != board.columns)
      input.reject("declared-row", {std::ssize(letters), board.columns});
    cells += letters;
  }
  // A reader may look at any cell before it learns of an error.
  cells.resize(board.cell_count(), alphabet.front());
  return cells;
}

Result<ReadGrid> read_digit_rows(std::string_view text, Header header) {
  Scanner input(text);
  Grid grid{read_size(input, header)};
  for (const char digit : read_letters(input, grid, "01"))
    grid.costs.push_back(digit == '1' ? 1 : 0);
  const Vertex last = grid.cell_count() - 1;
  return input.finish(ReadGrid{.grid = std::move(grid), .starts = {0}, .goal = last});
}

}  // namespace pathlight
