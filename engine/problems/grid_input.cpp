#include "problems/grid_input.hpp"

#include "core/limits.hpp"

namespace pathlight {

Grid read_grid_size(Scanner& input, Sizes order) {
  Grid grid;
  if (order == Sizes::rows_first) grid.rows = input.small_number("row-count", 1, limits::vertices);
  grid.columns = input.small_number("column-count", 1, limits::vertices);
  if (order != Sizes::rows_first) grid.rows = input.small_number("row-count", 1, limits::vertices);
  if (grid.rows > limits::vertices / grid.columns) {
    input.reject("too-many-cells", {limits::vertices});
    grid.rows = grid.columns = 1;
  }
  return grid;
}

Result<ReadGrid> read_digit_rows(std::string_view text, Sizes order) {
  Scanner input(text);
  Grid grid = read_grid_size(input, order);
  for (int row = 0; row < grid.rows && input.ok(); ++row) {
    std::string digits(input.word());
    while (!input.at_line_end() && std::ssize(digits) < grid.columns) digits += input.word();
    if (digits.empty()) input.reject("cut-short", {"grid-row"});
    if (digits.find_first_not_of("01") != std::string::npos) input.reject("not-binary", {digits});
    if (std::ssize(digits) != grid.columns) {
      input.reject("declared-row", {std::ssize(digits), grid.columns});
    }
    for (const char digit : digits) grid.costs.push_back(digit == '1' ? 1 : 0);
  }
  const Vertex last = grid.vertex_count() - 1;
  return input.finish(ReadGrid{.grid = std::move(grid), .starts = {0}, .goal = last});
}

}  // namespace pathlight
