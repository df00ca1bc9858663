#include "fast/all_pairs.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "core/progress.hpp"
#include "search/bellman_ford.hpp"

namespace pathlight {
namespace {

/// Three tiles of this side fit the first-level cache.
constexpr int tile = 64;

using FourIntegers = std::uint32_t __attribute__((vector_size(16)));
using TwoDoubles = double __attribute__((vector_size(16)));

/// A square of lanes, stored tile by tile. `far` stands for infinity, and twice it must fit a lane.
template <class Lane>
class Tiles {
 public:
  Tiles(Vertex side, Lane far)
      : count_((side + tile - 1) / tile),
        lanes_(static_cast<std::size_t>(count_) * count_ * tile * tile, far) {
    for (Vertex v = 0; v < count_ * tile; ++v) at(v, v) = 0;
  }

  Lane& at(Vertex row, Vertex column) {
    return block(row / tile, column / tile)[(row % tile * tile) + (column % tile)];
  }

  /// For each pivot tile: close it, then its row and column of tiles, then all the others.
  void close() {
    for (int k = 0; k < count_; ++k) {
      if (count_ > 16) report_progress(k, count_);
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
  using Vector = std::conditional_t<std::is_integral_v<Lane>, FourIntegers, TwoDoubles>;
  static constexpr std::ptrdiff_t width = 16 / sizeof(Lane);

  static Vector load(const Lane* from) {
    Vector lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
  }
  static void store(Lane* to, Vector lanes) { std::memcpy(to, &lanes, sizeof lanes); }
  static Vector lesser(Vector a, Vector b) { return b < a ? b : a; }

  Lane* block(int row, int column) {
    return lanes_.data() + (static_cast<std::size_t>((row * count_) + column) * tile * tile);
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
  static void relax(Lane* best, const Lane* firsts, const Lane* seconds) {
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

/// Heights such that `weight + height[from] - height[to]` is never negative, as in Johnson's
/// algorithm. Every path between two vertices changes by the same amount. None with a negative
/// cycle.
std::optional<std::vector<Distance>> heights_of(const EdgeList& list) {
  if (std::ranges::none_of(list.edges, [](const Edge& edge) { return edge.weight < 0; })) {
    return std::vector<Distance>(list.vertex_count);
  }
  BellmanFordResult result = from_everywhere(Csr(list));
  if (!result.cycle.vertices.empty()) return std::nullopt;
  return std::move(result.tree.distance);
}

/// Gives nothing if a distance may have been too long for the lanes, and so been taken for
/// infinity.
template <class Lane>
std::optional<Matrix> in_lanes(const EdgeList& list, std::span<const Distance> height,
                               Distance far) {
  const Vertex side = list.vertex_count;
  Tiles<Lane> tiles(side, static_cast<Lane>(far));
  Distance heaviest = 0;
  list.for_each_arc([&](Vertex from, Vertex to, EdgeId, Distance weight) {
    const Distance lifted = std::min(weight + height[from] - height[to], far);
    heaviest = std::max(heaviest, lifted);
    tiles.at(from, to) = std::min(tiles.at(from, to), static_cast<Lane>(lifted));
  });
  if (heaviest == far) return std::nullopt;
  tiles.close();

  Matrix matrix(side);
  Distance longest = 0;
  for (Vertex from = 0; from < side; ++from) {
    for (Vertex start = 0; start < side; start += tile) {
      const Lane* lanes = &tiles.at(from, start);
      Distance* cells = &matrix.at(from, start);
      for (int j = 0, end = std::min(tile, side - start); j < end; ++j) {
        const auto distance = static_cast<Distance>(lanes[j]);
        if (distance == far) continue;
        longest = std::max(longest, distance);
        cells[j] = distance - height[from] + height[start + j];
      }
    }
  }
  // A path that reaches `far` has a beginning that is short of it by at most one edge.
  if (longest + heaviest >= far) return std::nullopt;
  return matrix;
}

}  // namespace

std::optional<Matrix> tiled_floyd_warshall(const EdgeList& list) {
  const auto height = heights_of(list);
  if (!height) return std::nullopt;
  auto narrow = in_lanes<std::uint32_t>(list, *height, INT32_MAX);
  if (narrow) return narrow;
  // Doubles hold whole numbers exactly up to 2^53, and have a vector minimum, as 64-bit integers do
  // not.
  return in_lanes<double>(list, *height, Distance{1} << 52);
}

}  // namespace pathlight
