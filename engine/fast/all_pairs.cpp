#include "fast/all_pairs.hpp"

#include <algorithm>
#include <bitset>

#include "core/limits.hpp"
#include "fast/single_source.hpp"
#include "fast/sweeps.hpp"

namespace pathlight {
namespace {

/// Gives nothing if a distance may have been too long for the lanes, and so been taken for
/// infinity. With the heights, `weight + height[from] - height[to]` is never negative, and every
/// path between two vertices changes by the same amount, as in Johnson's algorithm.
template <class Lane>
std::optional<Matrix> in_lanes(const EdgeList& list, std::span<const Distance> height,
                               Distance far) {
  constexpr int tile = Tiles<Lane>::tile;
  const Vertex side = list.vertex_count;
  Tiles<Lane> tiles(side, static_cast<Lane>(far));
  Distance heaviest = 0;
  list.for_each_arc([&](Vertex from, Vertex to, EdgeId, Distance weight) {
    const Distance lifted = std::min(weight + height[from] - height[to], far);
    heaviest = std::max(heaviest, lifted);
    Lane& lane = tiles.at(from, to);
    lane = std::min(lane, static_cast<Lane>(lifted));
  });
  if (heaviest == far) return std::nullopt;
  if (!Sweeps<Lane>(tiles, side, static_cast<Lane>(far)).close()) tiles.close();

  Matrix matrix(side);
  Distance longest = 0;
  bool any_far = false;
  for (Vertex from = 0; from < side; ++from) {
    for (Vertex start = 0; start < side; start += tile) {
      const Lane* lanes = &tiles.at(from, start);
      Distance* cells = &matrix.at(from, start);
      for (int j = 0, end = std::min(tile, side - start); j < end; ++j) {
        const auto distance = static_cast<Distance>(lanes[j]);
        any_far = any_far || distance == far;
        if (distance == far) continue;
        longest = std::max(longest, distance);
        cells[j] = distance - height[from] + height[start + j];
      }
    }
  }
  // A path that reaches `far` has a beginning that is short of it by at most one edge.
  if (any_far && longest + heaviest >= far) return std::nullopt;
  return matrix;
}

BellmanFordResult heights_of(const EdgeList& list) {
  return PackedGraph::holds(list) ? fast_bellman_ford(PackedGraph(list), none)
                                  : from_everywhere(Csr(list));
}

/// Which vertices each one reaches, itself included.
using Reached = std::bitset<limits::all_pairs_vertices>;

std::vector<Reached> closure_of(const EdgeList& list) {
  assert(list.vertex_count <= limits::all_pairs_vertices);
  std::vector<Reached> reached(list.vertex_count);
  list.for_each_arc([&](Vertex from, Vertex to, EdgeId, Distance) { reached[from].set(to); });
  for (Vertex k = 0; k < list.vertex_count; ++k) {
    reached[k].set(k);
    for (Reached& row : reached) {
      if (row[k]) row |= reached[k];
    }
  }
  return reached;
}

template <class Keeps>
EdgeList edges_where(const EdgeList& list, Keeps keeps) {
  EdgeList kept{list.vertex_count, list.directed, {}};
  std::ranges::copy_if(list.edges, std::back_inserter(kept.edges), keeps);
  return kept;
}

/// A vertex is spoiled if it can go round a negative cycle and come back. A pair whose way can
/// touch such a vertex has minus infinity, and the other pairs do as well without them.
// NOLINTNEXTLINE(misc-no-recursion): once, since what is left has no negative cycle.
std::optional<Matrix> beside_negative_cycles(const EdgeList& list) {
  const std::vector<Reached> reached = closure_of(list);
  const EdgeList on_cycles =
      edges_where(list, [&](Edge edge) { return reached[edge.to][edge.from]; });
  const std::vector<Distance> height = heights_of(on_cycles).tree.distance;
  const auto is_spoiled = [&](Vertex vertex) { return height[vertex] == minus_infinity; };
  auto matrix = tiled_floyd_warshall(
      edges_where(list, [&](Edge edge) { return !is_spoiled(edge.from) && !is_spoiled(edge.to); }));
  for (Vertex from = 0; matrix && from < list.vertex_count; ++from) {
    Reached sunk;
    for (Vertex k = 0; k < list.vertex_count; ++k) {
      if (is_spoiled(k) && reached[from][k] && !sunk[k]) sunk |= reached[k];
    }
    for (Vertex to = 0; to < list.vertex_count; ++to) {
      if (sunk[to]) matrix->at(from, to) = minus_infinity;
    }
  }
  return matrix;
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion)
std::optional<Matrix> tiled_floyd_warshall(const EdgeList& list) {
  std::vector<Distance> height(list.vertex_count);
  if (std::ranges::any_of(list.edges, [](const Edge& edge) { return edge.weight < 0; })) {
    BellmanFordResult result = heights_of(list);
    if (!result.cycle.edges.empty()) return beside_negative_cycles(list);
    height = std::move(result.tree.distance);
  }
  auto narrow = in_lanes<std::uint32_t>(list, height, INT32_MAX);
  return narrow ? std::move(narrow) : in_lanes<double>(list, height, Distance{1} << 52);
}

}  // namespace pathlight
