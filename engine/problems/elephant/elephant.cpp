#include <array>
#include <bitset>

#include "check/tests.hpp"
#include "kit/numbers.hpp"
#include "search/bfs.hpp"
#include "space/space.hpp"
#include "text/scanner.hpp"

namespace pathlight::problems::elephant {
namespace {

/// One straight step, then two diagonal steps onward: the two points passed, and the landing.
struct ElephantMove {
  Point first;
  Point second;
  Point landing;
};

constexpr ElephantMove elephant_move(Point straight, Point diagonal) {
  return {straight, straight + diagonal, straight + diagonal + diagonal};
}

/// Clockwise from the top.
inline constexpr std::array<ElephantMove, 8> elephant_moves = {
    elephant_move({-1, 0}, {-1, -1}), elephant_move({-1, 0}, {-1, 1}),
    elephant_move({0, 1}, {-1, 1}),   elephant_move({0, 1}, {1, 1}),
    elephant_move({1, 0}, {1, 1}),    elephant_move({1, 0}, {1, -1}),
    elephant_move({0, -1}, {1, -1}),  elephant_move({0, -1}, {-1, -1})};

/// The king and the other pieces block a move that passes them; of the two, only the king can be
/// landed on.
struct Janggi : Board {
  Janggi() : Board{10, 9} {}

  Vertex elephant = none;
  Vertex king = none;
  std::bitset<90> pieces;

  void for_each_move(Vertex from, auto& moves) const {
    const Point at = point(from);
    for (const ElephantMove& way : elephant_moves) {
      if (!holds(at + way.landing)) {
        moves.refuse("off-board");
      } else if (const Vertex blocker = first_blocker(at, way); blocker != none) {
        moves.refuse("blocked", cell(at + way.landing), {blocker});
      } else {
        moves.to(cell(at + way.landing));
      }
    }
  }

  [[nodiscard]] Vertex first_blocker(Point at, const ElephantMove& way) const {
    for (const Vertex passed : {cell(at + way.first), cell(at + way.second)}) {
      if (passed == king || pieces[passed]) return passed;
    }
    return pieces[cell(at + way.landing)] ? cell(at + way.landing) : none;
  }
};

/// The elephant's point, then the king's, which may be anywhere. Each further line
/// `piece ROW COLUMN` adds a blocker: the keyword keeps a second test case from passing for one.
Result<Janggi> read(std::string_view text) {
  Scanner input(text);
  Janggi board;
  const auto free_point = [&] {
    const int row = input.small_number("row", 0, board.rows - 1);
    const int column = input.small_number("column", 0, board.columns - 1);
    const Vertex at = board.cell({row, column});
    if (at == board.elephant || at == board.king || board.pieces[at])
      input.reject("point-taken", {row, column});
    return at;
  };
  board.elephant = free_point();
  board.king = free_point();
  while (input.accept("piece")) board.pieces[free_point()] = true;
  return input.finish(board);
}

std::string written(const Janggi& board) {
  std::string text;
  const auto add = [&](Vertex at) {
    add_line(text, {board.point(at).row, board.point(at).column});
  };
  add(board.elephant);
  add(board.king);
  for (Vertex at = 0; at < board.cell_count(); ++at) {
    if (!board.pieces[at]) continue;
    text += "piece ";
    add(at);
  }
  return text;
}

/// The fewest moves to every point. Taking the king ends the game, so no way leads on from there.
PathTree reach(const Janggi& board) {
  Silent silent;
  return bfs(SpaceGraph(board), {&board.elephant, 1}, silent, [&](Vertex vertex, Distance) {
    return vertex == board.king ? Next::skip : Next::expand;
  });
}

Result<std::string> judge(std::string_view text) {
  auto board = read(text);
  if (!board) return pass_on(board);
  return printed(reach(*board).distance[board->king]) + "\n";
}

Facts facts_of(const Janggi& board, const std::vector<Distance>& distances) {
  std::vector<Vertex> pieces;
  std::vector<Distance> moves;
  for (Vertex at = 0; at < board.cell_count(); ++at) {
    if (board.pieces[at]) pieces.push_back(at);
    moves.push_back(distances[at] == infinity ? none : distances[at]);
  }
  const auto offset = [](Point point) { return std::array{point.row, point.column}; };
  const auto ways = std::views::transform(elephant_moves, [&](const ElephantMove& way) {
    return std::array{offset(way.first), offset(way.second), offset(way.landing)};
  });
  Facts facts;
  facts.add("elephant", board.elephant).add("king", board.king).add("pieces", pieces);
  return facts.add("moves", moves).add("ways", ways);
}

/// The search ends at the king, but the picture can show the moves to every point.
template <bool IsBlocked>
Result<Played> play(std::string_view text, Recorder& recorder) {
  auto board = read(text);
  if (!board) return pass_on(board);
  const Janggi searched = IsBlocked ? *board : Janggi();
  const SpaceGraph graph(searched);
  const PathTree chase = bfs(graph, {&board->elephant, 1}, recorder, StopAt{board->king});
  std::vector<Distance> moves = reach(*board).distance;
  moves[board->king] = chase.distance[board->king];
  return Played{moves[board->king], IsBlocked ? route_to(graph, chase, board->king) : Route(),
                facts_of(*board, moves)};
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"never-blocked", "0 1\n1 3\n", play<false>},
});

/// A board on which the king can be taken, in three moves or more.
GeneratedText random_board(Random& random, int blockers) {
  Janggi board;
  std::vector<Vertex> points(board.cell_count());
  for (Vertex at = 0; at < board.cell_count(); ++at) points[at] = at;
  Distance moves = 0;
  while (moves < 3 || moves == infinity) {
    random.shuffle(points);
    board.elephant = points[0];
    board.king = points[1];
    board.pieces.reset();
    for (int i = 0; i < blockers; ++i) board.pieces[points[2 + i]] = true;
    moves = reach(board).distance[board.king];
  }
  return {written(board)};
}

struct OwnTests final : Tests {
  using Tests::Tests;

  /// The king on each of the 18 points of the palaces, and the elephant on each of the other 89.
  [[nodiscard]] std::optional<std::string> small_test(Random& /*random*/,
                                                      int index) const override {
    if (index >= 18 * 89) return std::nullopt;
    Janggi board;
    const int place = index % 18;
    board.king = board.cell({(place / 3) + (place < 9 ? 0 : 4), 3 + (place % 3)});
    board.elephant = (index / 18) + (index / 18 < board.king ? 0 : 1);
    return written(board);
  }

  [[nodiscard]] bool is_exhaustive() const override { return true; }

  [[nodiscard]] std::optional<std::string> large_test(Random& /*random*/,
                                                      int /*index*/) const override {
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Cut> next_cut(std::string_view /*input*/,
                                            std::int32_t /*first*/) const override {
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> as_given(std::string_view input) const override {
    Random unused(0);
    for (int index = 0;; ++index) {
      auto test = small_test(unused, index);
      if (!test || words_of(*test) == words_of(input)) return test;
    }
  }

  [[nodiscard]] std::optional<Dice> dice() const override {
    return Dice{problem.name, {0, 6, 20}, random_board};
  }
};

}  // namespace

extern const Problem problem{
    .name = "elephant",
    .number = "16509",
    .topic = "grids",
    .rank = 10,
    .example = "6 1\n1 4\n",
    .judge = judge,
    .play = play<true>,
    .picture = "elephant",
    .mistakes = mistakes,
};

constexpr OwnTests own_tests(problem);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::elephant
