#include "kit/tale.hpp"

namespace pathlight::problems::cave {
namespace {

constexpr Form form{.fields = {{{Role::side, {2, 125}}, {Role::cells, {0, 9}}}},
                    .cases = Cases::until_zero};

std::string solve(const Input& input, Teller& teller) {
  const Vertex size = input.board.cell_count();
  teller.board(input.board, [&](Vertex at) {
    return Look{at == size - 1 ? Face::goal : Face::floor, input.cells[at]};
  });
  Search search(teller, size, [&](Vertex from, Ways& ways) {
    for (const Vertex to : neighbours(input.board, from, sides_for(teller)))
      ways.to(to, input.cells[to]);
  });
  const Distance entered = search.between(0, size - 1, Order::cheapest_first);
  const Distance first = teller.errs("start-not-paid") ? 0 : input.cells[0];
  teller.tell("total", {.value = entered, .weight = first});
  return "Problem " + printed(input.number) + ": " + printed(entered + first);
}

/// A winding trench of cheap cells, which a way has to follow up or to the left.
void shape(Input& input, Random& random) {
  if (random.chance(50)) return;
  for (int& cell : input.cells) cell = random.chance(40) ? 9 : random.below(2);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"right-and-down-only", "5\n0 0 1 0 0\n0 0 0 1 0\n0 0 1 0 0\n0 1 0 0 0\n0 0 0 1 0\n0\n"},
    {"start-not-paid", "2\n1 0\n0 0\n0\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "cave",
    .number = "4485",
    .topic = "weights",
    .rank = 470,
    .example = "4\n2 1 1 9\n9 7 1 6\n4 1 1 9\n3 1 2 3\n3\n1 8 1\n1 9 1\n2 1 4\n0\n",
    .algorithm = "dijkstra",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::cave
