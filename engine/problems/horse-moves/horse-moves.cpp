#include "kit/tale.hpp"
#include "space/grid.hpp"

namespace pathlight::problems::horse_moves {
namespace {

constexpr Form form{.fields = {{{Role::number, {0, 30}, "jump-count", 50},
                                {Role::line_break},
                                {Role::columns, {1, 200}, {}, 400},
                                {Role::rows, {1, 200}, {}, 400},
                                {Role::cells, {0, 1}}}},
                    .open = 0,
                    .shut = 1,
                    .open_corners = true};

std::string solve(const Input& input, Teller& teller) {
  // The layer is the number of jumps used.
  const Vertex size = input.board.cell_count();
  const int layers = input.vertex(0) + 1;
  teller.board(
      input.board,
      [&](Vertex state) {
        if (state == 0) return Look{Face::start};
        if (input.cells[state % size] == 1) return Look{Face::wall};
        return Look{state % size == size - 1 ? Face::goal : Face::floor};
      },
      counted_names(layers));
  Search search(
      teller, layers * size,
      [&](Vertex from, Ways& ways) {
        const auto move = [&](Vertex to, std::string_view how) {
          if (input.cells[to % size] == 1)
            ways.refuse("wall", to);
          else
            ways.to(to, 1, how);
        };
        const Vertex first = from - (from % size);
        for (const Vertex to : neighbours(input.board, from % size)) move(first + to, "");
        if (from / size == layers - 1) return;
        for (const Vertex to : neighbours(input.board, from % size, knight_jumps))
          move(first + size + to, "jumping");
      },
      size);
  return printed(search.to_goal(Order::breadth_first, std::array{0},
                                [&](Vertex state) { return state % size == size - 1; }));
}

void shape(Input& input, Random& random) {
  input.numbers[0] = input.board.rows > 100 ? 30 : random.below(random.chance(80) ? 3 : 31);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"visited-without-layer", "1\n2 5\n0 0\n0 0\n0 0\n0 1\n0 0\n"},
    {"sides-swapped", "0\n3 2\n0 1 1\n0 0 0\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "horse-moves",
    .number = "1600",
    .topic = "states",
    .rank = 430,
    .example = "1\n5 4\n0 0 0 1 0\n0 1 0 1 0\n0 0 0 1 0\n1 0 0 1 0\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::horse_moves
