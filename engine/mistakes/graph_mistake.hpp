#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "algorithms/algorithm.hpp"
#include "graph/csr.hpp"
#include "text/read_grid.hpp"
#include "trace/recorder.hpp"

namespace pathlight {

/// What a wrong program is run on.
struct Task {
  const Csr& graph;
  Vertex source;
  /// The one that the mistake is a version of, on this graph.
  const Algorithm& algorithm;
  /// Picks among the forms of a mistake, or gives its INF. 0 is the usual one.
  Distance form = 0;
};

/// A well-known wrong solution that can be run on any graph. Its words are in wasm/src/messages.
/// Its functions require a recorder that never stops a run.
struct GraphMistake {
  std::string_view name;
  std::string_view algorithm;
  /// One distance for each vertex, or for all pairs the matrix.
  std::vector<Distance> (*run)(const Task& task, Recorder& recorder);
  /// The distance to the goal, which the grid must have. Null for most.
  Distance (*on_grid)(const ReadGrid& read, Recorder& recorder) = nullptr;
  /// It can be made in any algorithm, so `algorithm` is only the usual one.
  bool in_any_algorithm = false;
};

namespace mistakes {
// NOLINTBEGIN(bugprone-dynamic-static-initializers): they are constants.
extern const GraphMistake zero_one_first_sight, dijkstra_first_sight, bfs_on_weights, settle_once,
    relax_from_infinity, overflow, k_innermost, last_parallel_edge, small_infinity;
// NOLINTEND(bugprone-dynamic-static-initializers)
}  // namespace mistakes

std::span<const GraphMistake* const> all_graph_mistakes();

/// Null if there is none.
const GraphMistake* find_graph_mistake(std::string_view name);

/// The algorithm that `mistake` is a version of here, where a right program would use `wanted`.
const Algorithm& algorithm_of(const GraphMistake& mistake, const Algorithm& wanted);

}  // namespace pathlight
