#include "kit/boards.hpp"

namespace pathlight::problems::tomatoes_3d {
namespace {

constexpr Form form{.fields = {{{Role::columns, {2, 100}},
                                {Role::rows, {2, 100}},
                                {Role::floors, {1, 100}, "floor-count"},
                                {Role::cells, {-1, 1}, "tomato"}}},
                    .open = 0,
                    .shut = -1};

constexpr Solve solve = days_to_ripen;

void shape(Input& input, Random& random) {
  if (input.floors == 100 || random.chance(85))
    input.cells[input.floors == 100 ? 0 : random.below(static_cast<int>(input.cells.size()))] = 1;
}

bool keeps(const Input& input) { return input.cells_with(-1).size() < input.cells.size(); }

constexpr auto mistakes = std::to_array<Mistake>({
    {"floors-apart", "2 2 2\n0 0\n0 0\n1 0\n0 0\n"},
    {"first-source-only", "2 2 1\n1 1\n0 0\n"},
    {"unreached-unchecked", "2 2 1\n0 0\n0 0\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "tomatoes-3d",
    .number = "7569",
    .topic = "states",
    .rank = 450,
    .example = "4 3 2\n1 0 -1 0\n0 -1 -1 0\n0 0 -1 0\n-1 0 0 0\n-1 -1 -1 -1\n0 0 0 -1\n",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape, .keeps = keeps});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::tomatoes_3d
