#include "problems/grid_input.hpp"
#include "problems/problem.hpp"
#include "search/bfs.hpp"

namespace pathlight {
namespace {

/// `rows columns`, then digits: 1 is open.
Result<ReadGrid> read(std::string_view text, int /*test_case*/ = 1) {
  auto maze = read_digit_rows(text, Sizes::rows_first);
  if (!maze) return maze;
  for (std::uint8_t& cost : maze->grid.costs) cost = cost == 1 ? 1 : Grid::wall;
  if (!maze->grid.is_open(0) || !maze->grid.is_open(maze->goal)) return fail("closed-corner");
  return maze;
}

/// The cells on the shortest way, both ends counted.
Result<std::string> judge(std::string_view text) {
  auto maze = read(text);
  if (!maze) return pass_on(maze);
  Silent silent;
  const Distance moves = bfs(maze->grid, maze->starts, silent).distance[maze->goal];
  if (moves == infinity) return fail("no-way-through");
  return std::to_string(moves + 1) + "\n";
}

}  // namespace

const Problem problems::maze{
    .name = "maze",
    .number = "2178",
    .title = "Through a maze",
    .korean_title = "미로 빠져나가기",
    .example = "5 7\n1110111\n1011101\n1010001\n1110111\n0011101\n",
    .judge = judge,
    .as_grid = read,
};

}  // namespace pathlight
