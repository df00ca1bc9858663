#include <algorithm>

#include "core/limits.hpp"
#include "problems/problem.hpp"
#include "search/bfs.hpp"
#include "text/scanner.hpp"

namespace pathlight {
namespace {

struct Trip {
  Board board;
  Vertex start;
  Vertex goal;
};

/// The number of cases, and for each the side and two cells.
Result<std::vector<Trip>> read_trips(std::string_view text) {
  Scanner input(text);
  std::vector<Trip> trips;
  std::int64_t cells = 0;
  for (int left = input.small_number("case-count", 1, limits::cases); left > 0 && input.ok();
       --left) {
    // On a smaller board a knight cannot reach every cell.
    const int side = input.small_number("board-side", 4, limits::board_side);
    const Board board{side, side};
    cells += board.vertex_count();
    if (cells > limits::cells_in_all_cases) {
      input.reject("too-many-cells", {limits::cells_in_all_cases});
    }
    const auto cell = [&] {
      return board.cell(
          {input.small_number("row", 0, side - 1), input.small_number("column", 0, side - 1)});
    };
    trips.push_back({board, cell(), cell()});
  }
  return input.finish(std::move(trips));
}

ReadGrid grid_of(const Trip& trip) {
  Grid grid{trip.board, Moves::knight, std::vector<std::uint8_t>(trip.board.vertex_count(), 1)};
  return {.grid = std::move(grid), .starts = {trip.start}, .goal = trip.goal};
}

Result<ReadGrid> read(std::string_view text, int test_case) {
  auto trips = read_trips(text);
  if (!trips) return pass_on(trips);
  const int count = static_cast<int>(trips->size());
  const int shown = std::clamp(test_case, 1, count);
  ReadGrid read = grid_of((*trips)[shown - 1]);
  if (count > 1) read.notes.push_back(message("read-case", 0, {shown, count}));
  return read;
}

Result<std::string> judge(std::string_view text) {
  auto trips = read_trips(text);
  if (!trips) return pass_on(trips);
  std::string output;
  Silent silent;
  for (const Trip& trip : *trips) {
    const ReadGrid board = grid_of(trip);
    const PathTree tree = bfs(board.grid, board.starts, silent, StopAt{trip.goal});
    output += std::to_string(tree.distance[trip.goal]) + "\n";
  }
  return output;
}

}  // namespace

const Problem problems::knight{
    .name = "knight",
    .number = "7562",
    .title = "A knight's journey",
    .korean_title = "나이트 옮기기",
    .example = "2\n6\n0 0\n5 4\n4\n0 0\n1 1\n",
    .judge = judge,
    .as_grid = read,
};

}  // namespace pathlight
