#include "kit/boards.hpp"
#include "kit/grid_tests.hpp"
#include "search/bfs.hpp"

namespace pathlight::problems::maze {
namespace {

/// `rows columns`, then digits: 1 is open.
Result<ReadGrid> read(std::string_view text, int /*test_case*/ = 1) {
  auto maze = read_digit_rows(text, Header::rows_first);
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
  const Distance moves = bfs(SpaceGraph(maze->grid), maze->starts, silent).distance[maze->goal];
  if (moves == infinity) return fail("no-way-through");
  return std::to_string(moves + 1) + "\n";
}

Result<std::string> tell(std::string_view text, Teller& teller) {
  if (auto right = judge(text); !right) return right;
  const ReadGrid maze = *read(text);
  const Input input{.board = maze.grid, .cells = {maze.grid.costs.begin(), maze.grid.costs.end()}};
  Search search = walled_board(input, teller, Grid::wall, [&](Vertex at) {
    return Look{at == maze.goal ? Face::goal : Face::floor};
  });
  return cells_on_way(search.between(0, maze.goal), teller) + "\n";
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"moves-not-cells", "2 2\n11\n11\n"},
    {"right-and-down-only", "2 5\n10111\n11101\n"},
});

}  // namespace

extern const Problem problem{
    .name = "maze",
    .number = "2178",
    .topic = "grids",
    .rank = 30,
    .example = "5 7\n1110111\n1011101\n1010001\n1110111\n0011101\n",
    .judge = judge,
    .as_grid = read,
    .tell = tell,
    .mistakes = mistakes,
};

constexpr GridTests own_tests(
    problem,
    {.header = Header::rows_first, .packed = true, .sides = {2, 100}, .open = '1', .shut = '0'});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::maze
