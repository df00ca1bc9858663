#include "kit/grid_tests.hpp"
#include "problems/shark/hunt.hpp"

namespace pathlight::problems::shark {
namespace {

constexpr int shark_mark = 9;
/// Every meal is a search of its own, so the sea stays well below the limit on cells.
constexpr int widest_sea = 500;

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
  if (first_row < 2 || first_row > widest_sea) return 0;
  std::int64_t words = first_row;
  while (!input.word().empty()) ++words;
  const std::int64_t side = Scanner(text).number("side", 1, widest_sea);
  return words == first_row || words == 1 + (side * side) ? 0 : first_row;
}

/// The side, which may be left out, then the cells: 0 for water, 1 to 6 for a fish, and one 9 for
/// the shark.
Result<Sea> read_sea(std::string_view text) {
  Scanner input(text);
  Sea sea;
  const int unstated = unstated_side(text);
  sea.rows = sea.columns = unstated > 0 ? unstated : input.small_number("side", 1, widest_sea);
  for (Vertex at = 0; at < sea.cell_count() && input.ok(); ++at) {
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

Result<std::string> judge(std::string_view text) {
  auto sea = read_sea(text);
  if (!sea) return pass_on(sea);
  return std::to_string(seconds_hunting(hunt(*sea))) + "\n";
}

/// Takes the fish that BFS meets first. The layer is still finished, to keep step with the right
/// run.
class Hasty final : public Hunt<Recorder> {
 public:
  using Hunt::Hunt;

 protected:
  void rank(std::vector<Vertex>& /*tied*/) const override {}
};

class Forgetful final : public Hunt<Recorder> {
 public:
  using Hunt::Hunt;

 protected:
  [[nodiscard]] int count_after_growing(int eaten) const override { return eaten; }
};

/// With its defaults, the right run.
template <class Hunter = Hunt<Recorder>, Prey Equal = Prey::passable, int LeftBehind = 0>
Result<Played> play(std::string_view text, Recorder& recorder) {
  auto sea = read_sea(text);
  if (!sea) return pass_on(sea);
  Sea misread = *sea;
  misread.equal = Equal;
  misread.fish[sea->shark] = LeftBehind;
  const std::vector<Meal> meals = Hunter(std::move(misread), recorder).run();

  const auto facts_of = [](const Meal& meal) {
    Facts facts;
    facts.add("cell", meal.cell).add("fish", meal.fish).add("distance", meal.distance);
    return facts.add("seconds", meal.seconds).add("size", meal.size);
  };
  Facts facts;
  facts.add("side", sea->rows).add("shark", sea->shark).add_bytes("fish", std::move(sea->fish));
  facts.add("meals", std::views::transform(meals, facts_of));
  return Played{seconds_hunting(meals), {}, std::move(facts)};
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"first-fish", "3\n3 9 0\n1 0 1\n0 0 1\n", play<Hasty>},
    {"nine-left-behind", "2\n9 1\n1 3\n", play<Hunt<Recorder>, Prey::passable, shark_mark>},
    {"eats-equals", "2\n9 2\n0 0\n", play<Hunt<Recorder>, Prey::edible>},
    {"avoids-equals", "2\n9 2\n2 1\n", play<Hunt<Recorder>, Prey::too_big>},
    {"count-not-reset", "3\n9 1 1\n0 0 1\n0 0 3\n", play<Forgetful>},
});

/// A sea in which the shark eats enough to grow.
GeneratedText random_sea(Random& random, int side) {
  Sea sea{{side, side}};
  sea.fish.resize(sea.cell_count());
  do {
    for (std::uint8_t& fish : sea.fish) {
      // The smaller of two throws: a hunt needs many small fish to get going.
      const int first = random.below(largest_fish);
      const int size = 1 + std::min(first, random.below(largest_fish));
      fish = static_cast<std::uint8_t>(random.chance(40) ? size : 0);
    }
    sea.shark = random.below(sea.cell_count());
    sea.fish[sea.shark] = 0;
  } while (hunt(sea).size() < 3);

  std::string text = std::to_string(side) + "\n";
  for (Vertex at = 0; at < sea.cell_count(); ++at) {
    text += std::to_string(at == sea.shark ? shark_mark : sea.fish[at]);
    text += at % side == side - 1 ? "\n" : " ";
  }
  return {text};
}

struct OwnTests final : GridTests {
  using GridTests::GridTests;

  [[nodiscard]] GridCase read(std::string_view text) const override {
    const Sea sea = *read_sea(text);
    GridCase input{{sea.rows, sea.columns}, {sea.fish.begin(), sea.fish.end()}};
    input.cells[sea.shark] = shark_mark;
    return input;
  }

  /// Small fish are the commoner, so that hunts go on.
  [[nodiscard]] int cell(Random& random, bool hit, Mood mood) const override {
    return hit ? 1 + std::min({random.below(1 + mood.variety), random.below(largest_fish)}) : 0;
  }

  void finish(GridCase& input, Random& /*random*/, Vertex any) const override {
    input.cells[any] = shark_mark;
  }

  [[nodiscard]] GridCase small(Random& random, int index) const override {
    // It takes 44 meals to grow past 9.
    if (index > 200 && index % 20 == 0) {
      const int wide = index % 100 == 0 ? 20 : 8;
      return scattered(random, {wide, wide}, 95);
    }
    const int side = index < 15 ? 2 : std::clamp(small_side(random, index), 3, 6);
    return scattered(random, {side, side}, 25 + random.below(70));
  }

  /// The largest seas are among the small tests.
  [[nodiscard]] std::optional<GridCase> large(Random& /*random*/, int /*index*/) const override {
    return std::nullopt;
  }

  Cutting cut(GridCase& input, Picker pick) const override {
    const int side = input.board.rows;
    const int count = input.board.cell_count();
    // A sea stays square, so it loses a row and a column together.
    if (const auto at = pick.among(count)) {
      const Point lost = input.board.point(*at);
      drop_lines(input, {lost.row, lost.row + 1}, {side - 1 - lost.column, side - lost.column});
      return Cutting::made;
    }
    for (std::int64_t parts = 1; parts < 2LL * count; parts *= 2) {
      if (const auto part = pick.part(count, parts)) {
        for (int& fish : part->of(input.cells)) fish = fish == shark_mark ? shark_mark : 0;
        return Cutting::made;
      }
    }
    const auto at = pick.among(count);
    if (at && input.cells[*at] > 1 && input.cells[*at] < shark_mark) --input.cells[*at];
    return at ? Cutting::made : Cutting::used_up;
  }

  /// Five wrong hunts of a sea far past the judge's would take too long.
  [[nodiscard]] bool would_print(Suspect suspect, std::string_view input,
                                 Words output) const override {
    return read_sea(input)->rows <= 3 * promises.sides.high &&
           GridTests::would_print(suspect, input, output);
  }

  [[nodiscard]] std::optional<Dice> dice() const override {
    return Dice{problem.name, {3, 6, 50}, random_sea};
  }
};

}  // namespace

extern const Problem problem{
    .name = "shark",
    .number = "16236",
    .topic = "loop",
    .rank = 20,
    .example = "4\n1 0 3 0\n0 2 0 1\n0 9 4 0\n2 0 0 1\n",
    .judge = judge,
    .seconds = 2,
    .play = play<>,
    .picture = "shark",
    .round = "eat",
    .mistakes = mistakes,
};

constexpr OwnTests own_tests(
    problem, {.header = Header::side, .sides = {2, 20}, .open = 0, .shut = largest_fish});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::shark
