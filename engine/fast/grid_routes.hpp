#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "space/grid.hpp"

namespace pathlight {

/// A* for many routes on one grid, which must outlive it. A search wipes only the cells that it
/// touched, and knows each cell's legal moves beforehand.
class GridRoutes {
 public:
  /// `cheapest` is the least cost of any cell.
  GridRoutes(const Grid& grid, Distance cheapest);

  Distance length(Vertex start, Vertex goal);

 private:
  std::uint8_t moves_from(Vertex cell);

  const Grid* grid_;
  Distance cheapest_;
  std::vector<Distance> distance_;
  std::vector<Vertex> touched_;
  /// A bit for each legal move; 0 where it has not been worked out.
  std::vector<std::uint8_t> moves_;
};

}  // namespace pathlight
