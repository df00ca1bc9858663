#pragma once

#include <vector>

#include "core/types.hpp"

namespace pathlight {

/// Distances between all pairs, row by row.
struct Matrix {
  explicit Matrix(Vertex size)
      : side(size), cells(static_cast<std::size_t>(size) * size, infinity) {}

  /// Requires both to be from 0 to `side` - 1.
  [[nodiscard]] std::int32_t index(Vertex from, Vertex to) const {
    assert(from >= 0 && from < side && to >= 0 && to < side);
    return (from * side) + to;
  }
  [[nodiscard]] Distance at(Vertex from, Vertex to) const { return cells[index(from, to)]; }
  Distance& at(Vertex from, Vertex to) { return cells[index(from, to)]; }

  Vertex side;
  std::vector<Distance> cells;
};

}  // namespace pathlight
