#pragma once

#include <span>

#include "graph/csr.hpp"
#include "graph/matrix.hpp"
#include "search/path_tree.hpp"

namespace pathlight {
namespace detail {

/// Zero on the diagonal, and the cheapest edge between each pair.
template <Observer Watcher>
Matrix direct_edges(const EdgeList& list, Watcher& watcher) {
  Matrix matrix(list.vertex_count);
  for (Vertex vertex = 0; vertex < matrix.side; ++vertex) {
    matrix.at(vertex, vertex) = 0;
    watcher.set(Table::distance, matrix.index(vertex, vertex), 0);
  }
  list.for_each_arc([&](Vertex from, Vertex to, EdgeId edge, Distance weight) {
    if (weight >= matrix.at(from, to)) return;
    matrix.at(from, to) = weight;
    watcher.set(Table::distance, matrix.index(from, to), weight);
    watcher.set(Table::parent, matrix.index(from, to), edge);
    watcher.set(Table::previous, matrix.index(from, to), from);
  });
  return matrix;
}

/// Gives minus infinity to each pair whose way can touch a negative cycle, and counts those pairs.
template <Observer Watcher>
Distance sink_pairs(Matrix& matrix, Watcher& watcher) {
  Distance count = 0;
  for (Vertex k = 0; k < matrix.side; ++k) {
    // A vertex already sunk shares a cycle with an earlier one, which has covered its pairs.
    if (matrix.at(k, k) >= 0 || matrix.at(k, k) == minus_infinity) continue;
    for (Vertex i = 0; i < matrix.side; ++i) {
      if (matrix.at(i, k) == infinity) continue;
      for (Vertex j = 0; j < matrix.side; ++j) {
        if (matrix.at(k, j) == infinity || matrix.at(i, j) == minus_infinity) continue;
        matrix.at(i, j) = minus_infinity;
        watcher.set(Table::distance, matrix.index(i, j), minus_infinity);
        watcher.set(Table::parent, matrix.index(i, j), none);
        watcher.set(Table::previous, matrix.index(i, j), none);
        ++count;
      }
    }
  }
  return count;
}

}  // namespace detail

/// Shortest paths between all pairs, for any weights.
///
/// Time O(V^3), space O(V^2). After pivot k, each entry is the best way whose inner vertices are
/// all among the first k. A negative diagonal entry shows a negative cycle.
template <Observer Watcher>
Matrix floyd_warshall(const EdgeList& list, Watcher& watcher) {
  Matrix matrix = detail::direct_edges(list, watcher);
  watcher.step({.line = Line::start});

  for (Vertex k = 0; k < matrix.side; ++k) {
    if (watcher.stopped()) return matrix;
    watcher.step({.line = Line::pivot, .via = k});
    for (Vertex i = 0; i < matrix.side; ++i) {
      const Distance first = matrix.at(i, k);
      if (i == k || first == infinity) continue;
      for (Vertex j = 0; j < matrix.side; ++j) {
        const Distance second = matrix.at(k, j);
        if (j == k || second == infinity) continue;
        const Distance before = matrix.at(i, j);
        const Distance offer = clamped_sum(first, second);
        if (offer < before) {
          matrix.at(i, j) = offer;
          watcher.set(Table::distance, matrix.index(i, j), offer);
          watcher.copy_parent(matrix.index(k, j), matrix.index(i, j));
        }
        watcher.step(
            {offer < before ? Line::improve : Line::keep, i, j, none, k, first, second, before});
      }
    }
  }
  const Distance sunk = detail::sink_pairs(matrix, watcher);
  if (sunk > 0) watcher.step({.line = Line::spread, .value = sunk});
  return matrix;
}

/// The paths behind one row of the matrix. Time O(V + E), so no V^2 table of parents is kept.
/// Requires the finished row of `source`.
PathTree tree_from_row(const Csr& graph, Vertex source, std::span<const Distance> row);

}  // namespace pathlight
