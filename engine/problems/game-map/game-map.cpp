#include "kit/boards.hpp"

namespace pathlight::problems::game_map {
namespace {

constexpr Form form{.fields = {{{Role::cells, {0, 1}}}},
                    .is_json = true,
                    .sizes = {1, 100},
                    .open = 1,
                    .shut = 0,
                    .open_corners = true};

std::string solve(const Input& input, Teller& teller) {
  const Vertex last = input.board.cell_count() - 1;
  Search search = walled_board(input, teller, 0, [&](Vertex at) {
    if (at == 0) return Look{Face::start};
    return Look{at == last ? Face::goal : Face::floor};
  });
  teller.add("hasWaterForWalls", true);
  return cells_on_way(search.between(0, last), teller);
}

bool keeps(const Input& input) { return input.cells.size() > 1; }

constexpr auto mistakes = std::to_array<Mistake>({
    {"moves-not-cells", "[[1,1]]\n"},
    {"right-and-down-only", "[[1,0,1,1,1],[1,1,1,0,1]]\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "game-map",
    .number = "p1844",
    .topic = "grids",
    .rank = 490,
    .example = "[[1,0,1,1,1],[1,0,1,0,1],[1,1,1,0,1],[0,1,0,0,1]]\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.keeps = keeps});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::game_map
