#include <algorithm>

#include "problems/grid_input.hpp"
#include "problems/problem.hpp"
#include "search/bfs.hpp"

namespace pathlight {
namespace {

/// `columns rows`, then numbers: 1 is ripe, 0 unripe, and -1 an empty place.
Result<ReadGrid> read(std::string_view text, int /*test_case*/ = 1) {
  Scanner input(text);
  ReadGrid box{.grid = read_grid_size(input, Sizes::columns_first)};
  const int columns = box.grid.columns;
  for (Vertex at = 0; at < box.grid.vertex_count() && input.ok(); ++at) {
    const int value = input.small_number("tomato", -1, 1);
    if (value == 1) box.starts.push_back(at);
    box.grid.costs.push_back(value < 0 ? Grid::wall : 1);
    // With the two sizes swapped, the count of numbers would still be right.
    int found = (at % columns) + 1;
    if ((found == columns) != input.at_line_end()) {
      for (; !input.at_line_end(); ++found) input.word();
      input.reject("declared-row", {found, columns});
    }
  }
  if (std::ranges::count(box.grid.costs, 1) == 0) input.reject("no-tomato");
  return input.finish(std::move(box));
}

/// The days until all are ripe, or -1.
Result<std::string> judge(std::string_view text) {
  auto box = read(text);
  if (!box) return pass_on(box);
  Silent silent;
  const PathTree tree = bfs(box->grid, box->starts, silent);
  Distance days = 0;
  for (Vertex at = 0; at < box->grid.vertex_count(); ++at) {
    if (box->grid.is_open(at)) days = std::max(days, tree.distance[at]);
  }
  return std::to_string(days == infinity ? -1 : days) + "\n";
}

}  // namespace

const Problem problems::tomatoes{
    .name = "tomatoes",
    .number = "7576",
    .title = "Ripening tomatoes",
    .korean_title = "토마토 익히기",
    .example = "7 4\n1 0 0 -1 0 0 0\n0 -1 0 -1 0 -1 0\n0 -1 0 0 0 -1 0\n0 0 0 -1 0 0 1\n",
    .judge = judge,
    .as_grid = read,
};

}  // namespace pathlight
