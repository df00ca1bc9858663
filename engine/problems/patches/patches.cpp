#include "kit/boards.hpp"

namespace pathlight::problems::patches {
namespace {

constexpr Form form{.fields = {{{Role::columns, {1, 50}},
                                {Role::rows, {1, 50}},
                                {Role::point_count, {1, 2500}},
                                {Role::points}}},
                    .cases = Cases::counted,
                    .open = 1,
                    .shut = 0,
                    .plain = 0};

/// The bed as a program sees it that never clears its array.
Input with_earlier_cases(const Input& input) {
  Input bed = input;
  for (const Input* earlier = input.before; earlier != nullptr; earlier = earlier->before) {
    for (const Vertex cell : earlier->cells_with(1)) {
      const Point at = earlier->board.point(cell);
      if (bed.board.holds(at)) bed.cells[bed.board.cell(at)] = 1;
    }
  }
  return bed;
}

std::string solve(const Input& input, Teller& teller) {
  const Input bed = teller.errs("board-not-cleared") ? with_earlier_cases(input) : input;
  const Board scanned =
      teller.errs("bounds-swapped") ? Board{bed.board.columns, bed.board.rows} : bed.board;
  Search search = walled_board(bed, teller, 0);
  teller.begin("", Style::regions);
  return printed(find_regions(
      search, [&](Vertex at) { return bed.cells[at] == 1 && scanned.holds(bed.board.point(at)); }));
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"diagonal-neighbours", "1\n2 2 2\n0 0\n1 1\n"},
    {"board-not-cleared", "2\n1 1 1\n0 0\n2 2 1\n1 1\n"},
    {"bounds-swapped", "1\n1 2 1\n0 1\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "patches",
    .number = "1012",
    .topic = "regions",
    .rank = 230,
    .example = "2\n6 4 9\n0 0\n1 0\n1 1\n4 0\n5 0\n2 2\n3 2\n3 3\n0 3\n3 2 3\n0 0\n2 0\n2 1\n",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::patches
