#include "problems/grid_input.hpp"
#include "problems/problem.hpp"
#include "search/zero_one_bfs.hpp"

namespace pathlight {
namespace {

/// `columns rows`, then digits. A 1 is a wall, which here is a cell that costs 1 to break into.
Result<ReadGrid> read(std::string_view text, int /*test_case*/ = 1) {
  auto rooms = read_digit_rows(text, Sizes::columns_first);
  if (rooms && (rooms->grid.costs.front() != 0 || rooms->grid.costs.back() != 0)) {
    return fail("closed-corner");
  }
  return rooms;
}

Result<std::string> judge(std::string_view text) {
  auto rooms = read(text);
  if (!rooms) return pass_on(rooms);
  Silent silent;
  const PathTree tree = zero_one_bfs(rooms->grid, rooms->starts, silent);
  return std::to_string(tree.distance[rooms->goal]) + "\n";
}

}  // namespace

const Problem problems::walls{
    .name = "walls",
    .number = "1261",
    .title = "Breaking walls",
    .korean_title = "벽 부수고 가기",
    .example = "6 4\n001011\n011010\n010110\n110100\n",
    .judge = judge,
    .algorithm = Algorithm::zero_one_bfs,
    .as_grid = read,
};

}  // namespace pathlight
