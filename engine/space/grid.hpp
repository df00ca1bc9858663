#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string_view>
#include <vector>

#include "space/board.hpp"
#include "space/space.hpp"

namespace pathlight {

/// With `eight`, a diagonal is √2 long and needs both cells beside it open. A king's is 1 and free.
enum class Moves : std::uint8_t { four, eight, king, knight };

inline constexpr auto moves_names =
    std::to_array<std::string_view>({"four", "eight", "king", "knight"});

inline constexpr std::array<Point, 8> eight_sides = {
    {{-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

inline constexpr std::array<Point, 8> knight_jumps = {
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

/// Cells with a cost. A move costs its length times the cost of the cell that it enters.
struct Grid : Board {
  static constexpr std::uint8_t wall = 255;
  static constexpr int dearest = 99;
  /// 1 and √2, to eight decimal places.
  static constexpr int diagonal_scale = 8;
  static constexpr Distance scaled_one = 100'000'000;
  static constexpr Distance scaled_root_two = 141'421'356;

  Moves moves = Moves::four;
  std::vector<std::uint8_t> costs;

  [[nodiscard]] int scale() const { return moves == Moves::eight ? diagonal_scale : 0; }
  [[nodiscard]] bool is_open(Vertex at) const { return costs[at] != wall; }

  [[nodiscard]] std::span<const Point> offsets() const {
    if (moves == Moves::four) return four_sides;
    return moves == Moves::knight ? knight_jumps : eight_sides;
  }

  [[nodiscard]] Distance length_of(int move) const {
    if (moves != Moves::eight) return 1;
    return move < 4 ? scaled_one : scaled_root_two;
  }

  void for_each_move(Vertex from, auto& list) const {
    const Point here = point(from);
    const std::span<const Point> ways = offsets();
    for (int move = 0; move < std::ssize(ways); ++move) {
      const Point there = here + ways[move];
      if (!holds(there)) {
        list.skip();
        continue;
      }
      const Vertex to = cell(there);
      const Vertex corner = moves == Moves::eight && move >= 4 ? wall_beside(here, there) : none;
      if (!is_open(to)) {
        list.refuse("wall", to);
      } else if (corner != none) {
        list.refuse("corner", to, {corner});
      } else {
        list.to(to, length_of(move) * costs[to]);
      }
    }
  }

  /// A wall whose corner the diagonal between two points would cut, or `none`.
  [[nodiscard]] Vertex wall_beside(Point a, Point b) const {
    const Vertex beside = cell({a.row, b.column});
    const Vertex corner = is_open(beside) ? cell({b.row, a.column}) : beside;
    return is_open(corner) ? none : corner;
  }

  /// No more than the length of the shortest way on an empty board.
  [[nodiscard]] Distance least_length(Point a, Point b) const {
    const int far = std::max(std::abs(a.row - b.row), std::abs(a.column - b.column));
    const int near = std::min(std::abs(a.row - b.row), std::abs(a.column - b.column));
    switch (moves) {
      case Moves::four:
        return far + near;
      case Moves::eight:
        return ((far - near) * scaled_one) + (near * scaled_root_two);
      case Moves::king:
        return far;
      case Moves::knight:
        return std::max((far + 1) / 2, (far + near + 2) / 3);
    }
    return 0;
  }
};

}  // namespace pathlight
