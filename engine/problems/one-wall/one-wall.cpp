#include <array>

#include "kit/grid_tests.hpp"
#include "kit/layers.hpp"

namespace pathlight::problems::one_wall {
namespace {

/// A walker who may break one wall. The layer is the number of walls broken, so the same cell is a
/// different state before and after.
struct Maze : LayeredBoard {
  std::string cells;

  [[nodiscard]] bool is_wall(Vertex at) const { return cells[at] == '1'; }

  [[nodiscard]] static State start() { return {0, 0}; }
  [[nodiscard]] Face face(State at) const {
    return {.shut = is_wall(at.cell), .goal = at.cell == cell_count() - 1};
  }
  [[nodiscard]] static std::string layer_name(int broken) { return std::to_string(broken); }

  void for_each_move(State from, auto& moves) const {
    for_each_side(from.cell, moves, [&](Vertex to) {
      if (!is_wall(to)) {
        moves.to({to, from.layer});
      } else if (from.layer == 0) {
        moves.to({to, 1});
      } else {
        moves.refuse("no-break-left", {to, 1});
      }
    });
  }
};

/// `rows columns`, then digits: 1 is a wall.
Result<Maze> read(std::string_view text) {
  constexpr int layers = 2;
  Scanner input(text);
  const Board board = read_size(input, Header::rows_first, layers);
  auto maze = input.finish(Maze{{board, layers}, read_letters(input, board, "01")});
  if (maze && (maze->is_wall(0) || maze->is_wall(board.cell_count() - 1)))
    return fail("closed-corner");
  return maze;
}

constexpr std::array known_mistakes{
    Mistake{"break-not-in-state", "2 4\n0110\n0010\n",
            play_layers<read, Counted::cells, OneVisitedTable>},
};

struct OwnTests final : GridTests {
  using GridTests::GridTests;

  /// Two of three are hard, so that it matters where the break is used.
  [[nodiscard]] GridCase small(Random& random, int index) const override {
    if (index % 3 == 0) return GridTests::small(random, index);
    const int most = 5 + (index / 100);
    return hardest(random, {2 + random.below(most), 2 + random.below(most)}, 150);
  }
};

}  // namespace

extern const Problem problem{
    .name = "one-wall",
    .number = "2206",
    .example = "4 5\n00100\n10101\n00100\n01110\n",
    .judge = judge_layers<read, Counted::cells>,
    .play = play_layers<read, Counted::cells>,
    .mistakes = known_mistakes,
};

// One wall can be broken, so it takes many to be in the way.
constexpr OwnTests own_tests(problem, {.header = Header::rows_first,
                                       .packed = true,
                                       .sides = {1, 1000},
                                       .open = '0',
                                       .shut = '1',
                                       .spread = 55,
                                       .crowd = 30});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::one_wall
