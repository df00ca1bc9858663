#include "kit/boards.hpp"

namespace pathlight::problems::one_wall {
namespace {

constexpr Form form{
    .fields = {{{Role::rows, {1, 1000}}, {Role::columns, {1, 1000}}, {Role::letters, {}, "01"}}},
    .open = '0',
    .shut = '1',
    .open_corners = true};

std::string solve(const Input& input, Teller& teller) {
  return cells_on_way(through_walls(input, teller, 1), teller);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"visited-without-layer", "2 4\n0101\n0010\n"},
    {"last-layer-only", "1 1\n0\n"},
    {"moves-not-cells", "1 1\n0\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "one-wall",
    .number = "2206",
    .topic = "states",
    .rank = 410,
    .example = "4 5\n00100\n10101\n00100\n01110\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::one_wall
