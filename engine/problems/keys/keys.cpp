#include <algorithm>
#include <array>

#include "kit/grid_tests.hpp"
#include "kit/layers.hpp"

namespace pathlight::problems::keys {
namespace {

constexpr int key_count = 6;

/// The bit of the key that lies on a cell, or that opens it; 0 for any other cell.
constexpr int bit_of(char cell, char first) {
  return cell >= first && cell < first + key_count ? 1 << (cell - first) : 0;
}

/// The layer is the set of keys held, a bit for each.
struct Maze : LayeredBoard {
  std::string cells;

  [[nodiscard]] bool is_locked(State at) const {
    return (bit_of(cells[at.cell], 'A') & ~at.layer) != 0;
  }

  [[nodiscard]] State start() const { return {static_cast<Vertex>(cells.find('0')), 0}; }
  [[nodiscard]] Face face(State at) const {
    const char cell = cells[at.cell];
    const bool is_letter = (bit_of(cell, 'a') | bit_of(cell, 'A')) != 0;
    return {cell == '#' || is_locked(at), is_letter ? cell : ' ', cell == '1'};
  }
  [[nodiscard]] static std::string layer_name(int held) {
    std::string name;
    for (char key = 'a'; key < 'a' + key_count; ++key) {
      if ((held & bit_of(key, 'a')) != 0) name += key;
    }
    return name.empty() ? "∅" : name;
  }

  void for_each_move(State from, auto& moves) const {
    for_each_side(from.cell, moves, [&](Vertex to) {
      const State next{to, from.layer | bit_of(cells[to], 'a')};
      if (cells[to] == '#') {
        moves.refuse("wall", next);
      } else if (is_locked(next)) {
        moves.refuse("locked", next);
      } else {
        moves.to(next);
      }
    });
  }
};

/// `rows columns`, then a letter for each cell.
Result<Maze> read(std::string_view text) {
  constexpr int layers = 1 << key_count;
  Scanner input(text);
  const Board board = read_size(input, Header::rows_first, layers);
  auto maze = input.finish(Maze{{board, layers}, read_letters(input, board, ".#abcdefABCDEF01")});
  if (!maze) return maze;
  if (const auto starts = std::ranges::count(maze->cells, '0'); starts != 1)
    return fail("not-one-start", 0, {starts});
  if (!maze->cells.contains('1')) return fail("no-exit");
  return maze;
}

constexpr std::array known_mistakes{
    Mistake{"keys-not-in-state", "1 4\na0A1\n", play_layers<read, Counted::moves, OneVisitedTable>},
};

struct OwnTests final : GridTests {
  using GridTests::GridTests;

  /// With few kinds of key, most doors have theirs.
  [[nodiscard]] int cell(Random& random, bool hit, Mood mood) const override {
    if (!random.chance(10 + (18 * mood.richness))) return hit ? '#' : '.';
    return (random.chance(50) ? 'a' : 'A') + random.below(1 + mood.variety);
  }

  void finish(GridCase& input, Random& random, Vertex any) const override {
    for (int exits = 1 + (random.below(4) / 3); exits > 0; --exits)
      input.cells[random.below(input.board.cell_count())] = '1';
    input.cells[any] = '0';
  }

  /// The key lies at one end of the corridor, and its door at the other.
  [[nodiscard]] GridCase winding(Board board) const override {
    GridCase input = GridTests::winding({board.rows, std::max(board.columns, 4)});
    input.cells[0] = 'f';
    input.cells[1] = '0';
    input.cells[input.cells.size() - 2] = 'F';
    input.cells.back() = '1';
    return input;
  }

  /// The very first boards would have one cell, which cannot be both start and exit. Two of three
  /// are narrow and hard, so that several keys are needed.
  [[nodiscard]] GridCase small(Random& random, int index) const override {
    if (index % 3 == 0) return GridTests::small(random, index + 50);
    return hardest(random, {1 + random.below(3), 4 + random.below(4 + (index / 100))}, 150);
  }
};

}  // namespace

extern const Problem problem{
    .name = "keys",
    .number = "1194",
    .example = "3 6\na.0.Ab\n##B###\n1...#.\n",
    .judge = judge_layers<read, Counted::moves>,
    .play = play_layers<read, Counted::moves>,
    .mistakes = known_mistakes,
};

constexpr OwnTests own_tests(problem, {.header = Header::rows_first,
                                       .packed = true,
                                       .sides = {1, 50},
                                       .open = '.',
                                       .shut = '#',
                                       .spread = 25});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::keys
