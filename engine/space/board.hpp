#pragma once

#include <array>

#include "core/types.hpp"

namespace pathlight {

/// A place on a board, or the offset between two.
struct Point {
  int row;
  int column;

  constexpr Point operator+(Point other) const { return {row + other.row, column + other.column}; }
};

/// Up, left, right, down.
inline constexpr std::array<Point, 4> four_sides = {{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

/// Cells, numbered row by row. As the base of a space, it has one state on each cell.
struct Board {
  using State = Vertex;
  static constexpr int most_moves = 8;

  int rows = 0;
  int columns = 0;

  [[nodiscard]] constexpr Vertex cell_count() const { return rows * columns; }
  [[nodiscard]] constexpr bool holds(Point at) const {
    return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
  }
  /// Requires a point that the board holds.
  [[nodiscard]] constexpr Vertex cell(Point at) const {
    assert(holds(at));
    return (at.row * columns) + at.column;
  }
  /// Requires one of its cells.
  [[nodiscard]] constexpr Point point(Vertex at) const {
    assert(at >= 0 && at < cell_count());
    return {at / columns, at % columns};
  }

  /// Calls `visit` with the cell on each of the four sides, and skips a side that has none.
  void for_each_side(Vertex from, auto& moves, auto visit) const {
    const Point here = point(from);
    for (const Point side : four_sides) {
      if (holds(here + side)) {
        visit(cell(here + side));
      } else {
        moves.skip();
      }
    }
  }

  [[nodiscard]] constexpr Vertex state_count() const { return cell_count(); }
  [[nodiscard]] constexpr Vertex number(State at) const { return at; }
  [[nodiscard]] constexpr State state(Vertex at) const { return at; }
};

}  // namespace pathlight
