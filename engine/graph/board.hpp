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

/// The shape shared by implicit graphs. Cells are numbered row by row, and an edge's id is its
/// cell times eight plus the number of the move.
struct Board {
  static constexpr int most_moves = 8;

  int rows = 0;
  int columns = 0;

  [[nodiscard]] constexpr Vertex vertex_count() const { return rows * columns; }
  [[nodiscard]] constexpr Vertex cell(Point at) const { return (at.row * columns) + at.column; }
  [[nodiscard]] constexpr Point point(Vertex at) const { return {at / columns, at % columns}; }
  [[nodiscard]] constexpr bool holds(Point at) const {
    return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
  }
  static constexpr EdgeId edge(Vertex from, int move) { return (from * most_moves) + move; }
  static constexpr Vertex tail(EdgeId id, Vertex /*head*/) { return id / most_moves; }
};

}  // namespace pathlight
