#include <algorithm>

#include "kit/tale.hpp"

namespace pathlight::problems::double_or_append {
namespace {

constexpr Form form{.fields = {{{Role::number, {1, 1'000'000'000}, "start-number"},
                                {Role::number, {1, 1'000'000'000}, "goal-number"}}}};

std::string solve(const Input& input, Teller& teller) {
  const std::int64_t goal = input.numbers[1];
  // Only a few thousand numbers can be made at all, so those are the states. One ends in 1 and the
  // other is even, so none is made twice.
  std::vector<std::int64_t> numbers = {input.numbers[0]};
  std::vector<std::array<Vertex, 2>> children;
  std::vector<std::string> labels;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    const auto state_for = [&](std::int64_t number) {
      if (number <= goal) numbers.push_back(number);
      return number <= goal ? static_cast<Vertex>(numbers.size()) - 1 : none;
    };
    children.push_back({state_for(2 * numbers[at]), state_for((10 * numbers[at]) + 1)});
    labels.push_back(std::to_string(numbers[at]));
  }
  teller.tree(static_cast<Vertex>(numbers.size()), labels);
  Search search(teller, static_cast<Vertex>(numbers.size()), [&](Vertex from, Ways& ways) {
    const auto [doubled, appended] = children[from];
    if (doubled == none)
      ways.refuse("double-too-large", none);
    else
      ways.to(doubled, 1, "doubling");
    if (appended == none)
      ways.refuse("appended-too-large", none);
    else
      ways.to(appended, 1, "appending");
  });
  const Distance steps = search.to_goal(Order::breadth_first, std::array{0},
                                        [&](Vertex at) { return numbers[at] == goal; });
  return printed(steps == infinity || teller.errs("one-not-added") ? steps : steps + 1);
}

/// Few goals can be reached by chance, so half are made by the rules.
void shape(Input& input, Random& random) {
  std::ranges::sort(input.numbers);
  const std::int64_t most =
      std::min<std::int64_t>(input.numbers[1] * input.numbers[1] * 30, 1'000'000'000);
  if (input.numbers[1] > 1'000'000 || random.chance(40)) return;
  for (std::int64_t made = input.numbers[0]; made <= most;
       made = random.chance(70) ? 2 * made : (10 * made) + 1)
    input.numbers[1] = made;
}

bool keeps(const Input& input) { return input.numbers[0] < input.numbers[1]; }

constexpr auto mistakes = std::to_array<Mistake>({
    {"one-not-added", "1 4\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "double-or-append",
    .number = "16953",
    .topic = "implicit",
    .rank = 380,
    .example = "3 122\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape, .keeps = keeps});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::double_or_append
