#include "kit/grid_tests.hpp"

#include <algorithm>

#include "kit/numbers.hpp"

namespace pathlight {

GridCase GridTests::read(std::string_view input) const {
  Scanner words(input);
  GridCase found{.board = read_size(words, promises.header)};
  while (std::ssize(found.cells) < found.board.cell_count()) {
    if (promises.packed) {
      for (const char letter : words.word())
        found.cells.push_back(static_cast<unsigned char>(letter));
    } else {
      found.cells.push_back(words.small_number("grid-cell", INT32_MIN, INT32_MAX));
    }
  }
  return found;
}

std::string GridTests::write(const GridCase& input) const {
  const auto [rows, columns] = input.board;
  std::string text;
  if (promises.header == Header::side) add_line(text, {rows});
  if (promises.header == Header::rows_first) add_line(text, {rows, columns});
  if (promises.header == Header::columns_first) add_line(text, {columns, rows});
  for (Vertex at = 0; at < rows * columns; ++at) {
    const int value = input.cells[at];
    text += promises.packed ? std::string(1, static_cast<char>(value)) : std::to_string(value);
    if ((at + 1) % columns == 0) {
      text += '\n';
    } else if (!promises.packed) {
      text += ' ';
    }
  }
  return text;
}

GridCase GridTests::scattered(Random& random, Board board, int percent) const {
  GridCase input{.board = board};
  const Mood mood{random.below(6), random.below(4)};
  for (int left = board.cell_count(); left > 0; --left)
    input.cells.push_back(cell(random, random.chance(percent), mood));
  finish(input, random, random.below(board.cell_count()));
  return input;
}

GridCase GridTests::winding(Board board) const {
  GridCase input{.board = board};
  for (Vertex at = 0; at < board.cell_count(); ++at) {
    const auto [row, column] = board.point(at);
    const bool gap = column == (row % 4 == 1 ? board.columns - 1 : 0) || row == board.rows - 1;
    input.cells.push_back(row % 2 == 0 || gap ? promises.open : promises.shut);
  }
  return input;
}

int GridTests::small_side(Random& random, int index) const {
  const auto least = static_cast<int>(promises.sides.low);
  const int most = std::min(least + ((index + 45) / 60), 20);
  return static_cast<int>(random.between(std::max(least, most - 3), most));
}

GridCase GridTests::small(Random& random, int index) const {
  const Board board{small_side(random, index), small_side(random, index)};
  if (index % 25 == 24) return winding(board);
  return scattered(random, board, 10 + random.below(promises.spread));
}

std::optional<GridCase> GridTests::large(Random& random, int index) const {
  const auto most = static_cast<int>(promises.sides.high);
  if (index == 0) return scattered(random, {most, static_cast<int>(promises.sides.low) + 1}, 2);
  if (index == 1) return winding({most, most});
  if (index == 2) return scattered(random, {most, most}, promises.crowd);
  return std::nullopt;
}

void drop_lines(GridCase& input, Part rows, Part columns) {
  std::vector<int> kept;
  for (Vertex cell = 0; cell < input.board.cell_count(); ++cell) {
    const Point at = input.board.point(cell);
    if (!rows.holds(at.row) && !columns.holds(at.column)) kept.push_back(input.cells[cell]);
  }
  input.cells = std::move(kept);
  input.board.rows -= rows.end - rows.begin;
  input.board.columns -= columns.end - columns.begin;
}

Cutting GridTests::cut(GridCase& input, Picker pick) const {
  const int count = input.board.cell_count();
  for (std::int64_t parts = 1; parts < 2LL * count; parts *= 2) {
    if (const auto rows = pick.part(input.board.rows, parts)) {
      drop_lines(input, *rows, {});
    } else if (const auto columns = pick.part(input.board.columns, parts)) {
      drop_lines(input, {}, *columns);
    } else if (const auto cells = pick.part(count, parts)) {
      std::ranges::fill(cells->of(input.cells), promises.open);
    } else {
      continue;
    }
    return Cutting::made;
  }
  return Cutting::used_up;
}

}  // namespace pathlight
