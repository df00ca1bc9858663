#include <algorithm>

#include "check/tests.hpp"
#include "core/limits.hpp"
#include "kit/numbers.hpp"
#include "kit/tale.hpp"
#include "text/scanner.hpp"

namespace pathlight::problems::knight {
namespace {

struct Trip {
  int side;
  Point start;
  Point goal;
};
using Trips = std::vector<Trip>;

/// The number of cases, and for each the side and two cells.
Result<Trips> read_trips(std::string_view text) {
  Scanner input(text);
  Trips trips;
  std::int64_t cells = 0;
  for (int left = input.small_number("case-count", 1, limits::cases); left > 0 && input.ok();
       --left) {
    // On a smaller board a knight cannot reach every cell.
    const int side = input.small_number("board-side", 4, limits::board_side);
    cells += std::int64_t{side} * side;
    if (cells > limits::cells_in_all_cases)
      input.reject("too-many-cells", {limits::cells_in_all_cases});
    const auto point = [&] {
      return Point{input.small_number("row", 0, side - 1),
                   input.small_number("column", 0, side - 1)};
    };
    trips.push_back({side, point(), point()});
  }
  return input.finish(std::move(trips));
}

ReadGrid grid_of(const Trip& trip) {
  const Board board{trip.side, trip.side};
  Grid grid{board, Moves::knight, std::vector<std::uint8_t>(board.cell_count(), 1)};
  return {
      .grid = std::move(grid), .starts = {board.cell(trip.start)}, .goal = board.cell(trip.goal)};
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

Result<std::string> tell(std::string_view text, Teller& teller) {
  auto trips = read_trips(text);
  if (!trips) return pass_on(trips);
  const int least = teller.errs("zero-left-out") ? 1 : 0;
  std::string output;
  int number = 0;
  for (const Trip& trip : *trips) {
    const Board board{trip.side, trip.side};
    const Vertex goal = board.cell(trip.goal);
    teller.expect_ground({}, ++number, static_cast<int>(trips->size()));
    teller.board(board, [&](Vertex at) { return Look{at == goal ? Face::goal : Face::floor}; });
    Search search(teller, board.cell_count(), [&](Vertex from, Ways& ways) {
      for (const Vertex to : neighbours(board, from, knight_jumps)) {
        if (least == 0 || std::min(board.point(to).row, board.point(to).column) >= least)
          ways.to(to);
        else
          ways.refuse("slip", to);
      }
    });
    output += printed(search.between(board.cell(trip.start), goal)) + "\n";
  }
  return output;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"zero-left-out", "1\n4\n0 0\n0 1\n"},
});

Trips random_trips(Random& random, int count, Range sides) {
  Trips trips;
  for (; count > 0; --count) {
    const auto side = static_cast<int>(random.between(sides.low, sides.high));
    const auto place = [&] {
      return random.chance(40) ? random.below(2) * (side - 1) : random.below(side);
    };
    const Point start{place(), place()};
    trips.push_back({side, start, random.chance(10) ? start : Point{place(), place()}});
  }
  return trips;
}

struct OwnTests final : TestsOf<Trips> {
  using TestsOf::TestsOf;

  [[nodiscard]] Trips read(std::string_view input) const override { return *read_trips(input); }

  [[nodiscard]] std::string write(const Trips& trips) const override {
    std::string text;
    add_line(text, {std::ssize(trips)});
    for (const auto& [side, start, goal] : trips) {
      add_line(text, {side});
      for (const Point at : {start, goal}) add_line(text, {at.row, at.column});
    }
    return text;
  }

  [[nodiscard]] bool keeps_promises(const Trips& trips) const override {
    return Range{1, 5}.holds(std::ssize(trips));
  }

  [[nodiscard]] Trips small(Random& random, int index) const override {
    const int most = 2 * std::min(4 + ((index + 45) / 60), 20);
    return random_trips(random, 1 + random.below(3), {4, most});
  }

  [[nodiscard]] std::optional<Trips> large(Random& random, int index) const override {
    if (index == 0) return Trips{{300, {0, 0}, {299, 299}}};
    return index <= 2 ? std::optional(random_trips(random, index, {299, 300})) : std::nullopt;
  }

  Cutting cut(Trips& trips, Picker pick) const override {
    if (const auto at = pick.among(std::ssize(trips))) {
      trips.erase(trips.begin() + *at);
      return Cutting::made;
    }
    for (auto& [side, start, goal] : trips) {
      const std::array numbers = {&side, &start.row, &start.column, &goal.row, &goal.column};
      if (!lower_one(numbers, pick)) continue;
      for (int* place : std::span(numbers).subspan(1)) *place = std::min(*place, side - 1);
      return Cutting::made;
    }
    return Cutting::used_up;
  }
};

}  // namespace

extern const Problem problem{
    .name = "knight",
    .number = "7562",
    .topic = "grids",
    .rank = 50,
    .example = "2\n6\n0 0\n5 4\n4\n0 0\n1 1\n",
    .judge = in_silence<tell>,
    .as_grid = read,
    .tell = tell,
    .mistakes = mistakes,
};

constexpr OwnTests own_tests(problem);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::knight
