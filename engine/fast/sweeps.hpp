#pragma once

#include <algorithm>

#include "fast/tiles.hpp"

namespace pathlight {

/// All pairs by sweeps over the few arcs that matter, where that is less work than the tiles.
///
/// A sweep improves each vertex's row by the rows of its neighbours. The first round takes only
/// the lightest arcs, about ten for a vertex. A heavier arc that some way has beaten is of no use,
/// so a second round, which adds the unbeaten ones, is the last.
template <class Lane>
class Sweeps {
 public:
  /// Requires that the tiles hold the edges, none of them negative.
  Sweeps(Tiles<Lane>& tiles, Vertex side, Lane far)
      : tiles_(tiles), side_(side), far_(far), arcs_(side), strip_(side * columns) {}

  /// False if it gives up. The tiles then hold lengths of real ways, and can be closed from there.
  bool close() {
    if (side_ < 256) return false;
    const Lane light = light_weight();
    std::vector<Edge> unbeaten;
    for (Vertex from = 0; from < side_; ++from) add_arcs_up_to(light, from);
    for (Vertex start = 0; start < side_; start += columns) {
      if (!settle(start)) return false;
      write_back(start, [&](Vertex from, Vertex to, Lane weight) {
        if (weight > light && weight < far_) unbeaten.push_back({from, to, Distance(weight)});
      });
      if (std::ssize(unbeaten) > std::ptrdiff_t{start + columns} * side_ / 32) return false;
      if (side_ > 512) report_progress(start, side_ * (light < far_ - 1 ? 2 : 1));
    }
    for (const auto [from, to, weight] : unbeaten) arcs_[from].push_back({to, Lane(weight)});
    for (Vertex start = 0; start < side_ && !unbeaten.empty(); start += columns) {
      if (!settle(start)) return false;
      write_back(start, [](Vertex, Vertex, Lane) {});
      if (side_ > 512) report_progress(side_ + start, 2 * std::int64_t{side_});
    }
    return true;
  }

 private:
  using Vector = Lanes<Lane>::Vector;
  /// Columns do not depend on each other, so it takes as many as stay in registers.
  static constexpr int vectors = 8;
  // NOLINTBEGIN(bugprone-dynamic-static-initializers): they are constants.
  static constexpr std::ptrdiff_t width = Lanes<Lane>::width;
  static constexpr std::ptrdiff_t columns = vectors * width;
  // NOLINTEND(bugprone-dynamic-static-initializers)

  struct Way {
    Vertex to;
    Lane weight;
  };

  Lane light_weight() {
    constexpr int each = 8;
    std::vector<Lane> sample;
    for (Vertex from = 0; from < side_; ++from) {
      for (int i = 0; i < each; ++i) {
        const std::uint32_t scattered = ((from * each) + i) * 2'654'435'761U;
        sample.push_back(tiles_.at(from, static_cast<Vertex>((scattered >> 8) % side_)));
      }
    }
    const auto tenth = sample.begin() + (std::ptrdiff_t{10} * each);
    std::ranges::nth_element(sample, tenth);
    return std::min<Lane>(*tenth, far_ - 1);
  }

  [[gnu::noinline]] void add_arcs_up_to(Lane light, Vertex from) {
    for (Vertex start = 0; start < side_; start += columns) {
      const Lane* lanes = &tiles_.at(from, start);
      for (Vertex j = 0; j < columns; ++j) {
        if (lanes[j] <= light && start + j != from) arcs_[from].push_back({start + j, lanes[j]});
      }
    }
  }

  /// Sweeps a copy of some columns up and down until nothing improves, or the tiles would be
  /// faster.
  bool settle(Vertex start) {
    std::int64_t cost = 2 * std::int64_t{side_};
    for (Vertex from = 0; from < side_; ++from) {
      std::copy_n(&tiles_.at(from, start), columns, &strip_[from * columns]);
      cost += std::ssize(arcs_[from]);
    }
    bool is_up = true;
    for (std::int64_t left = (side_ * side_ / 2) - cost; left >= 0; left -= cost) {
      if (!sweep(is_up)) return true;
      is_up = !is_up;
    }
    return false;
  }

  [[gnu::noinline]] bool sweep(bool is_up) {
    Lane* strip = strip_.data();
    decltype(Vector() < Vector()) gains{};
    for (Vertex i = 0; i < side_; ++i) {
      const Vertex from = is_up ? i : side_ - 1 - i;
      Lane* row = strip + (from * columns);
      std::array<Vector, vectors> best;
      for (int v = 0; v < vectors; ++v) best[v] = load(row + (v * width));
#pragma GCC unroll 1
      for (const auto [to, weight] : arcs_[from]) {
        const Lane* next = strip + (to * columns);
        for (int v = 0; v < vectors; ++v)
          best[v] = lesser(best[v], load(next + (v * width)) + weight);
      }
      for (int v = 0; v < vectors; ++v) {
        gains |= best[v] != load(row + (v * width));
        store(row + (v * width), best[v]);
      }
    }
    for (int lane = 1; lane < width; ++lane) gains[0] |= gains[lane];
    return gains[0] != 0;
  }

  /// Calls `unchanged(from, to, length)` for the cells that did not improve.
  template <class Unchanged>
  [[gnu::noinline]] void write_back(Vertex start, Unchanged unchanged) {
    for (Vertex from = 0; from < side_; ++from) {
      Lane* lanes = &tiles_.at(from, start);
      const Lane* row = &strip_[from * columns];
      for (Vertex j = 0; j < columns; ++j) {
        if (lanes[j] == row[j]) unchanged(from, start + j, row[j]);
      }
      std::copy_n(row, columns, lanes);
    }
  }

  Tiles<Lane>& tiles_;
  Vertex side_;
  Lane far_;
  std::vector<std::vector<Way>> arcs_;
  std::vector<Lane> strip_;
};

}  // namespace pathlight
