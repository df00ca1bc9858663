#pragma once

#include <array>
#include <bitset>

#include "graph/board.hpp"
#include "search/bfs.hpp"

namespace pathlight {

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

/// The Janggi board as the elephant's graph. The king and the other pieces block a move that passes
/// them; of the two, only the king can be landed on.
struct ElephantBoard : Board {
  ElephantBoard() : Board{10, 9} {}

  Vertex elephant = none;
  Vertex king = none;
  std::bitset<90> pieces;

  template <Observer Watcher, class Visit>
  void for_each_arc(Vertex from, Watcher& watcher, Visit visit) const {
    const Point at = point(from);
    for (int move = 0; move < most_moves; ++move) {
      const ElephantMove& way = elephant_moves[move];
      const EdgeId id = edge(from, move);
      if (!holds(at + way.landing)) {
        watcher.step({.line = Line::off_board, .from = from, .edge = id});
        continue;
      }
      const Vertex to = cell(at + way.landing);
      const Vertex blocker = first_blocker(at, way);
      if (blocker == none) {
        visit(Arc{to, id, 1});
      } else {
        watcher.step({.line = Line::blocked, .from = from, .to = to, .edge = id, .via = blocker});
      }
    }
  }

 private:
  [[nodiscard]] Vertex first_blocker(Point at, const ElephantMove& way) const {
    for (const Vertex passed : {cell(at + way.first), cell(at + way.second)}) {
      if (passed == king || pieces[passed]) return passed;
    }
    return pieces[cell(at + way.landing)] ? cell(at + way.landing) : none;
  }
};

/// Searches until the king is taken. The answer is the king's distance.
template <Observer Watcher>
PathTree chase_king(const ElephantBoard& board, Watcher& watcher) {
  return bfs(board, {&board.elephant, 1}, watcher, StopAt{board.king});
}

/// The fewest moves to every point. Taking the king ends the game, so no way leads on from there.
inline PathTree elephant_reach(const ElephantBoard& board) {
  Silent silent;
  return bfs(board, {&board.elephant, 1}, silent, [&](Vertex vertex, Distance) {
    return vertex == board.king ? Next::skip : Next::expand;
  });
}

}  // namespace pathlight
