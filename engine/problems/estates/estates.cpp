#include <algorithm>

#include "kit/boards.hpp"

namespace pathlight::problems::estates {
namespace {

constexpr Form form{.fields = {{{Role::side, {5, 25}, {}, 1000}, {Role::letters, {}, "01"}}},
                    .open = '1',
                    .shut = '0',
                    .plain = '0'};

std::string solve(const Input& input, Teller& teller) {
  Search search = walled_board(input, teller, '0');
  teller.begin("", Style::regions);
  std::vector<int> sizes;
  const int count = find_regions(
      search, [&](Vertex at) { return input.cells[at] == '1'; },
      [&](Sources houses) { sizes.push_back(static_cast<int>(houses.size())); });
  if (!teller.errs("not-sorted")) std::ranges::sort(sizes);
  sizes.insert(sizes.begin(), count);
  return joined(sizes, '\n');
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"diagonal-neighbours", "5\n00000\n00000\n00000\n00010\n00100\n"},
    {"marks-on-leaving", "5\n00000\n00000\n01100\n01100\n00000\n"},
    {"not-sorted", "5\n11001\n00000\n00000\n00000\n00000\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "estates",
    .number = "2667",
    .topic = "regions",
    .rank = 240,
    .example = "5\n11011\n11001\n00100\n10110\n10010\n",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::estates
