#include <algorithm>

#include "kit/tale.hpp"

namespace pathlight::problems::convert_number {
namespace {

constexpr Form form{.fields = {{{Role::number, {1, 1'000'000}, "start-number", 2'000'000},
                                {Role::number, {1, 1'000'000}, "goal-number", 2'000'000},
                                {Role::number, {1, 999'999}, "addend"}}},
                    .is_json = true};

std::string solve(const Input& input, Teller& teller) {
  const Vertex start = input.vertex(0);
  const Vertex goal = input.vertex(1);
  const Vertex count = std::max(start, goal) + 1;
  teller.tree(count);
  Search search(teller, count, [&](Vertex from, Ways& ways) {
    const auto move = [&](Vertex to, std::string_view how) {
      if (to <= goal) ways.to(to, 1, how);
    };
    move(from + input.vertex(2), "adding");
    move(2 * from, "doubling");
    move(3 * from, "tripling");
  });
  const Distance steps = search.between(start, goal);
  return printed(steps == 0 && teller.errs("already-there") ? infinity : steps);
}

void shape(Input& input, Random& random) {
  std::vector<std::int64_t>& numbers = input.numbers;
  if (numbers[0] > numbers[1]) std::swap(numbers[0], numbers[1]);
  if (random.chance(50)) numbers[0] = 1 + (numbers[0] / 8);
  if (numbers[2] >= numbers[1] || random.chance(50) || numbers[1] == 1'000'000)
    numbers[2] = 1 + (numbers[2] % 3);
}

bool keeps(const Input& input) {
  return input.numbers[0] <= input.numbers[1] && input.numbers[2] < input.numbers[1];
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"already-there", "2\n2\n1\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "convert-number",
    .number = "p154538",
    .topic = "implicit",
    .rank = 390,
    .example = "2\n19\n5\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape, .keeps = keeps});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::convert_number
