#pragma once

#include <array>
#include <utility>
#include <vector>

#include "core/progress.hpp"
#include "core/types.hpp"
#include "fast/lanes.hpp"

namespace pathlight {

/// A square of lanes, stored tile by tile. `far` stands for infinity, and twice it must fit a lane.
template <class Lane>
class Tiles {
 public:
  /// Three tiles of this side fit the first-level cache.
  static constexpr int tile = 64;

  Tiles(Vertex side, Lane far)
      : count_((side + tile - 1) / tile),
        lanes_(static_cast<std::size_t>(count_) * count_ * tile * tile, far) {
    for (Vertex v = 0; v < count_ * tile; ++v) at(v, v) = 0;
  }

  Lane& at(Vertex row, Vertex column) {
    const auto [down, across] = std::pair<unsigned, unsigned>(row, column);
    return block(down / tile, across / tile)[(down % tile * tile) + (across % tile)];
  }

  /// For each pivot tile: close it, then its row and column of tiles, then all the others.
  void close() {
    for (int k = 0; k < count_; ++k) {
      if (count_ > 8) report_progress(k, count_);
      Lane* pivot = block(k, k);
      close_alone(pivot);
      for (int i = 0; i < count_; ++i) {
        if (i == k) continue;
        relax(block(k, i), pivot, block(k, i));
        relax(block(i, k), block(i, k), pivot);
      }
      for (int i = 0; i < count_; ++i) {
        for (int j = 0; j < count_; ++j) {
          if (i != k && j != k) relax(block(i, j), block(i, k), block(k, j));
        }
      }
    }
  }

 private:
  using Vector = Lanes<Lane>::Vector;
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is a constant.
  static constexpr std::ptrdiff_t width = Lanes<Lane>::width;

  Lane* block(unsigned row, unsigned column) {
    return lanes_.data() + (((std::size_t{row} * count_) + column) * tile * tile);
  }

  static void close_alone(Lane* lanes) {
    for (std::ptrdiff_t k = 0; k < tile; ++k) {
      for (std::ptrdiff_t i = 0; i < tile; ++i) {
        const Lane first = lanes[(i * tile) + k];
        for (std::ptrdiff_t j = 0; j < tile; j += width) {
          Lane* cell = lanes + (i * tile) + j;
          store(cell, lesser(load(cell), load(lanes + (k * tile) + j) + first));
        }
      }
    }
  }

  /// Improves `best` by every way that goes through `firsts` and then `seconds`. A block of 2 × 4
  /// vectors stays in registers for all the pivots. The tiles may overlap, because a value that is
  /// read early or late is the length of a real path either way.
  [[gnu::noinline]] static void relax(Lane* best, const Lane* firsts, const Lane* seconds) {
    for (std::ptrdiff_t i = 0; i < tile; i += 2) {
      for (std::ptrdiff_t j = 0; j < tile; j += 4 * width) {
        Lane* top = best + (i * tile) + j;
        std::array<Vector, 4> upper;
        std::array<Vector, 4> lower;
        for (int v = 0; v < 4; ++v) {
          upper[v] = load(top + (v * width));
          lower[v] = load(top + tile + (v * width));
        }
        // Unrolled, V8 hoists the loads and spills the block, which doubles the time.
#pragma GCC unroll 1
        for (std::ptrdiff_t k = 0; k < tile; ++k) {
          const Lane above = firsts[(i * tile) + k];
          const Lane below = firsts[((i + 1) * tile) + k];
          for (int v = 0; v < 4; ++v) {
            const Vector second = load(seconds + (k * tile) + j + (v * width));
            upper[v] = lesser(upper[v], second + above);
            lower[v] = lesser(lower[v], second + below);
          }
        }
        for (int v = 0; v < 4; ++v) {
          store(top + (v * width), upper[v]);
          store(top + tile + (v * width), lower[v]);
        }
      }
    }
  }

  int count_ = 0;
  std::vector<Lane> lanes_;
};

}  // namespace pathlight
