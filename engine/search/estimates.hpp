#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "graph/edge_list.hpp"
#include "space/grid.hpp"

/// Lower bounds on the distance to a target, for A*.
namespace pathlight {

inline double length_between(Position a, Position b) {
  return std::sqrt(((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y)));
}

/// The least weight for a unit of length over all edges. No path can cost less than this rate times
/// the straight line, whatever units the coordinates and the weights are in. Requires positions.
inline double least_rate(const EdgeList& list) {
  assert(std::ssize(list.positions) == list.vertex_count);
  auto rate = static_cast<double>(distance_bound);
  for (const Edge& edge : list.edges) {
    const double length = length_between(list.positions[edge.from], list.positions[edge.to]);
    if (length > 0) rate = std::min(rate, static_cast<double>(edge.weight) / length);
  }
  // The margin outweighs every rounding error in the lengths.
  return rate * (1 - 1e-9);
}

struct StraightLine {
  std::span<const Position> positions;
  Vertex target;
  double rate;

  Distance operator()(Vertex vertex) const {
    const double bound = rate * length_between(positions[vertex], positions[target]);
    return static_cast<Distance>(std::min(bound, static_cast<double>(distance_bound)));
  }
};

/// The estimates that were given for a graph's vertices, or without any the straight line.
struct GraphEstimate {
  std::span<const Distance> given;
  StraightLine line;

  Distance operator()(Vertex vertex) const { return given.empty() ? line(vertex) : given[vertex]; }
};

/// The fewest moves on an empty board, each into the cheapest cell.
class OpenBoard {
 public:
  OpenBoard(const Grid& grid, Vertex target, Distance cheapest)
      : grid_(&grid), target_(grid.point(target)), cheapest_(cheapest) {}

  Distance operator()(Vertex vertex) const {
    return cheapest_ * grid_->least_length(grid_->point(vertex), target_);
  }

 private:
  const Grid* grid_;
  Point target_;
  Distance cheapest_;
};

}  // namespace pathlight
