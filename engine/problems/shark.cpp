#include "problems/shark.hpp"

#include "core/limits.hpp"
#include "problems/problem.hpp"
#include "text/scanner.hpp"

namespace pathlight {
namespace {

/// Takes the next line that has words, and counts them.
int take_row(Scanner& input) {
  int count = 0;
  while ((count == 0 || !input.at_line_end()) && !input.word().empty()) ++count;
  return count;
}

/// The length of the first row where the sea starts without its side, or else 0. A side may share
/// its line with cells, so it is told by being followed by just as many cells as it asks for.
int unstated_side(std::string_view text) {
  Scanner input(text);
  const int first_row = take_row(input);
  if (first_row < 2 || first_row > limits::sea_side) return 0;
  std::int64_t words = first_row;
  while (!input.word().empty()) ++words;
  const std::int64_t side = Scanner(text).number("side", 1, limits::sea_side);
  return words == first_row || words == 1 + (side * side) ? 0 : first_row;
}

}  // namespace

Result<Sea> read_shark(std::string_view text) {
  Scanner input(text);
  Sea sea;
  const int unstated = unstated_side(text);
  sea.rows = sea.columns =
      unstated > 0 ? unstated : input.small_number("side", 1, limits::sea_side);
  for (Vertex at = 0; at < sea.vertex_count() && input.ok(); ++at) {
    const int value = input.small_number("cell", 0, shark_mark);
    if (unstated > 0 && at % unstated == 0) {
      Scanner ahead = input;
      const int found = 1 + (input.at_line_end() ? 0 : take_row(ahead));
      if (found != unstated) input.reject("grid-row", {found, unstated});
    }
    if (value == shark_mark) {
      if (sea.shark != none) input.reject("second-shark");
      sea.shark = at;
    } else if (value > largest_fish) {
      input.reject("bad-fish", {value});
    }
    sea.fish.push_back(static_cast<std::uint8_t>(value == shark_mark ? 0 : value));
  }
  if (sea.shark == none) input.reject("no-shark");
  return input.finish(std::move(sea));
}

const Problem problems::shark{
    .name = "shark",
    .number = "16236",
    .title = "The baby shark",
    .korean_title = "아기 상어",
    .example = "4\n1 0 3 0\n0 2 0 1\n0 9 4 0\n2 0 0 1\n",
    .judge = judge_shark,
};

}  // namespace pathlight
