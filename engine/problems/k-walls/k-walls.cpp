#include "kit/boards.hpp"

namespace pathlight::problems::k_walls {
namespace {

constexpr Form form{.fields = {{{Role::rows, {1, 1000}, {}, 1200},
                                {Role::columns, {1, 1000}, {}, 1200},
                                {Role::number, {1, 10}, "break-count", 10},
                                {Role::letters, {}, "01"}}},
                    .open = '0',
                    .shut = '1',
                    .open_corners = true};

std::string solve(const Input& input, Teller& teller) {
  return cells_on_way(through_walls(input, teller, input.vertex(0)), teller);
}

/// With many breaks to spare, a small board is no obstacle.
void shape(Input& input, Random& random) {
  input.numbers[0] = input.board.rows > 100 ? 10 : 1 + random.below(random.chance(80) ? 2 : 10);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"visited-without-layer", "2 4 1\n0101\n0010\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "k-walls",
    .number = "14442",
    .topic = "states",
    .rank = 420,
    .example = "3 6 2\n011010\n010111\n001010\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::k_walls
