#include <algorithm>

#include "kit/boards.hpp"
#include "kit/grid_tests.hpp"

namespace pathlight::problems::tomatoes {
namespace {

/// `columns rows`, then numbers: 1 is ripe, 0 unripe, and -1 an empty place.
Result<ReadGrid> read(std::string_view text, int /*test_case*/ = 1) {
  Scanner input(text);
  ReadGrid box{.grid = {read_size(input, Header::columns_first)}};
  const int columns = box.grid.columns;
  for (Vertex at = 0; at < box.grid.cell_count() && input.ok(); ++at) {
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

Result<std::string> tell(std::string_view text, Teller& teller) {
  auto box = read(text);
  if (!box) return pass_on(box);
  Input input{.board = box->grid};
  for (const std::uint8_t cost : box->grid.costs)
    input.cells.push_back(cost == Grid::wall ? -1 : 0);
  for (const Vertex ripe : box->starts) input.cells[ripe] = 1;
  if (teller.errs("sides-swapped")) std::swap(input.board.rows, input.board.columns);
  return days_to_ripen(input, teller) + "\n";
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"first-source-only", "2 2\n1 0\n1 0\n"},
    {"unreached-unchecked", "2 2\n0 0\n0 0\n"},
    {"sides-swapped", "3 2\n0 0 0\n1 0 0\n"},
});

struct OwnTests final : GridTests {
  using GridTests::GridTests;

  [[nodiscard]] int cell(Random& random, bool hit, Mood mood) const override {
    return hit ? -1 : static_cast<int>(random.chance(5 * mood.richness));
  }

  void finish(GridCase& input, Random& random, Vertex any) const override {
    input.cells[any] = random.chance(90) ? 1 : 0;
  }

  [[nodiscard]] GridCase winding(Board board) const override {
    GridCase input = GridTests::winding(board);
    input.cells[0] = 1;
    return input;
  }
};

}  // namespace

extern const Problem problem{
    .name = "tomatoes",
    .number = "7576",
    .topic = "grids",
    .rank = 40,
    .example = "7 4\n1 0 0 -1 0 0 0\n0 -1 0 -1 0 -1 0\n0 -1 0 0 0 -1 0\n0 0 0 -1 0 0 1\n",
    .judge = in_silence<tell>,
    .as_grid = read,
    .tell = tell,
    .mistakes = mistakes,
};

constexpr OwnTests own_tests(
    problem, {.header = Header::columns_first, .sides = {2, 1000}, .open = 0, .shut = -1});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::tomatoes
