#include "kit/tale.hpp"

namespace pathlight::problems::lever {
namespace {

constexpr Form form{.fields = {{{Role::letters, {}, "OXSLE"}}},
                    .is_json = true,
                    .sizes = {5, 100},
                    .open = 'O',
                    .shut = 'X',
                    .once = "SLE"};

std::string solve(const Input& input, Teller& teller) {
  // The second layer is after the lever has been pulled.
  const Vertex size = input.board.cell_count();
  const Vertex start = input.cells_with('S')[0];
  const Vertex exit = size + input.cells_with('E')[0];
  teller.board(input.board,
               [&](Vertex state) {
                 const auto cell = static_cast<char>(input.cells[state % size]);
                 if (state == start || state == exit)
                   return Look{state == start ? Face::start : Face::goal};
                 if (cell == 'L' || cell == 'E') return Look{.letter = cell};
                 return Look{cell == 'X' ? Face::wall : Face::floor};
               },
               {"before", "after"});
  Search search(
      teller, 2 * size,
      [&](Vertex from, Ways& ways) {
        for (const Vertex to : neighbours(input.board, from % size)) {
          const bool pulls = from < size && input.cells[to] == 'L';
          const Vertex next = from >= size || pulls ? size + to : to;
          if (input.cells[to] == 'X')
            ways.refuse("wall", next);
          else if (next == exit - size && teller.errs("exit-as-wall"))
            ways.refuse("slip", next);
          else
            ways.to(next, 1, pulls ? "pulling" : "");
        }
      },
      size);
  return printed(search.between(start, exit));
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"exit-as-wall", "[\"OOLXO\",\"OOOXO\",\"OOXOS\",\"OOXOO\",\"OEOOO\"]\n"},
    {"visited-without-layer", "[\"OOOEO\",\"OLOOO\",\"OOOOO\",\"OOSOO\",\"OOOOO\"]\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "lever",
    .number = "p159993",
    .topic = "states",
    .rank = 480,
    .example = "[\"SOOEO\",\"XXOXO\",\"OOOXL\",\"OXXXX\",\"OOOOO\"]\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::lever
