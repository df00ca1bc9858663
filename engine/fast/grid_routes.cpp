#include "fast/grid_routes.hpp"

#include <bit>

#include "fast/radix_queue.hpp"

namespace pathlight {

GridRoutes::GridRoutes(const Grid& grid, Distance cheapest)
    : grid_(&grid),
      cheapest_(cheapest),
      distance_(grid.cell_count(), infinity),
      moves_(grid.cell_count()) {}

std::uint8_t GridRoutes::moves_from(Vertex cell) {
  if (moves_[cell] == 0) {
    Silent silent;
    SpaceGraph(*grid_).for_each_arc(
        cell, silent, [&](const Arc& arc) { moves_[cell] |= 1 << (arc.edge % Board::most_moves); });
  }
  return moves_[cell];
}

Distance GridRoutes::length(Vertex start, Vertex goal) {
  const Grid& grid = *grid_;
  if (!grid.is_open(start) || !grid.is_open(goal)) return infinity;
  for (const Vertex cell : touched_) distance_[cell] = infinity;
  touched_ = {start};
  distance_[start] = 0;

  const Point target = grid.point(goal);
  const std::span<const Point> offsets = grid.offsets();
  const auto estimate = [&](Point at) { return cheapest_ * grid.least_length(at, target); };
  RadixQueue<std::uint64_t> queue;
  queue.push(estimate(grid.point(start)), start);
  for (std::vector<RadixQueue<std::uint64_t>::Entry> batch; queue.take_least(batch);) {
    const auto least = static_cast<Distance>(batch.back().key);
    // Among equal keys the newest goes first, since it is the nearest to the goal.
    while (!batch.empty()) {
      const Vertex from = batch.back().vertex;
      batch.pop_back();
      const Point at = grid.point(from);
      const Distance here = distance_[from];
      if (here + estimate(at) != least) continue;
      if (from == goal) return here;
      for (unsigned moves = moves_from(from); moves != 0; moves &= moves - 1) {
        const int move = std::countr_zero(moves);
        const Point there = at + offsets[move];
        const Vertex to = grid.cell(there);
        const Distance offer = here + (grid.length_of(move) * grid.costs[to]);
        if (offer >= distance_[to]) continue;
        if (distance_[to] == infinity) touched_.push_back(to);
        distance_[to] = offer;
        const Distance key = offer + estimate(there);
        if (key == least) {
          batch.push_back({0, to});
        } else {
          queue.push(key, to);
        }
      }
    }
  }
  return infinity;
}

}  // namespace pathlight
