#include "kit/tale.hpp"

namespace pathlight::problems::fire {
namespace {

constexpr Form form{.fields = {{{Role::rows, {1, 1000}, {}, 2000},
                                {Role::columns, {1, 1000}, {}, 2000},
                                {Role::letters, {}, ".#JF"}}},
                    .open = '.',
                    .shut = '#',
                    .once = "J"};

std::string solve(const Input& input, Teller& teller) {
  // The fire is one layer and the walker another. They share a queue, in which the fire goes first.
  const Board board = input.board;
  const Vertex size = board.cell_count();
  std::vector<Vertex> sources = input.cells_with('F');
  sources.push_back(size + input.cells_with('J')[0]);
  teller.board(board,
               [&](Vertex state) {
                 if (state == sources.back()) return Look{Face::start};
                 if (input.cells[state % size] == 'F') return Look{Face::fire};
                 return Look{input.cells[state % size] == '#' ? Face::wall : Face::floor};
               },
               {"fire", "walker"});
  const Distance margin = teller.errs("walker-wins-ties") ? 0 : 1;
  Search search(teller, 2 * size, [&](Vertex from, Ways& ways) {
    for (const Vertex to : neighbours(board, from % size)) {
      if (input.cells[to] == '#') continue;
      if (from >= size) {
        if (search.distance(to) <= search.distance(from) + margin)
          ways.refuse("burning", size + to);
        else
          ways.to(size + to);
      } else if (!search.has_reached(to) || teller.is_thorough()) {
        for (const Vertex state : {to, size + to}) teller.paint(state, Face::fire);
        ways.to(to, 1, "spreading");
      }
    }
  });
  const Distance minutes = search.to_goal(Order::breadth_first, sources, [&](Vertex state) {
    return state >= size && neighbours(board, state - size).count < 4;
  });
  return minutes == infinity ? "IMPOSSIBLE" : printed(minutes + 1);
}

/// A walker who starts on the edge is out at once.
void shape(Input& input, Random& random) {
  const auto [rows, columns] = input.board;
  if (rows < 3 || columns < 3 || random.chance(10)) return;
  const Point inside = rows > 100
                           ? Point{rows / 2, columns / 2}
                           : Point{1 + random.below(rows - 2), 1 + random.below(columns - 2)};
  std::swap(input.cells[input.cells_with('J')[0]], input.cells[input.board.cell(inside)]);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"walker-wins-ties", "3 3\n..F\n.J.\nF..\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "fire",
    .number = "4179",
    .topic = "states",
    .rank = 460,
    .example = "5 6\n######\n#F...#\n#.#J.#\n#....#\n####.#\n",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::fire
