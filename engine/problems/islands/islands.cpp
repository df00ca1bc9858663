#include <algorithm>

#include "kit/boards.hpp"

namespace pathlight::problems::islands {
namespace {

constexpr Form form{.fields = {{{Role::letters, {}, "X123456789"}}},
                    .is_json = true,
                    .sizes = {3, 100},
                    .open = '1',
                    .shut = 'X',
                    .plain = 'X'};

std::string solve(const Input& input, Teller& teller) {
  const auto food = [&](Vertex at) { return input.cells[at] - '0'; };
  Search search =
      walled_board(input, teller, 'X', [&](Vertex at) { return Look{.number = food(at)}; });
  teller.add("hasWaterForWalls", true);
  teller.begin("", Style::regions);
  std::vector<int> sums;
  find_regions(
      search, [&](Vertex at) { return input.cells[at] != 'X'; },
      [&](Sources island) {
        int& sum = sums.emplace_back();
        for (const Vertex at : island) sum += food(at);
        teller.tell("summed", {.value = sum});
      });
  if (!teller.errs("not-sorted")) std::ranges::sort(sums);
  if (sums.empty() && !teller.errs("empty-answer")) sums = {-1};
  return "[" + joined(sums, ',') + "]";
}

void shape(Input& input, Random& random) {
  if (input.board.rows < 6 && random.chance(4)) std::ranges::fill(input.cells, 'X');
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"not-sorted", "[\"XXX\",\"XX6\",\"X2X\"]\n"},
    {"empty-answer", "[\"XXX\",\"XXX\",\"XXX\"]\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "islands",
    .number = "p154540",
    .topic = "regions",
    .rank = 290,
    .example = "[\"X42XX1\",\"X3XX21\",\"XXX5XX\",\"71X6X2\"]\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::islands
