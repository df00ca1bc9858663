#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "graph/csr.hpp"
#include "puzzles/elephant.hpp"
#include "puzzles/shark.hpp"
#include "search/choice.hpp"
#include "trace/recorder.hpp"

namespace pathlight {

/// What a wrong program is run on.
struct Task {
  const Csr& graph;
  Vertex source;
  /// The one that the mistake is a version of, on this graph.
  Algorithm algorithm;
  /// Picks among the forms of a mistake, or gives its INF. 0 is the usual one.
  Distance form = 0;
};

/// A well-known wrong solution. Its name and explanation for people are in wasm/src/messages.
/// Its recorder must be one that never stops a run.
struct Mistake {
  std::string_view name;
  /// A problem that it fails, and the smallest input that shows how.
  std::string_view problem;
  std::string_view example;
  Algorithm algorithm = Algorithm::bfs;

  // One of these three is set.
  /// One distance for each vertex, or under Floyd-Warshall the matrix.
  std::vector<Distance> (*on_graph)(const Task& task, Recorder& recorder) = nullptr;
  std::vector<Meal> (*on_sea)(const Sea& sea, Recorder& recorder) = nullptr;
  PathTree (*on_board)(const ElephantBoard& board, Recorder& recorder) = nullptr;

  /// It can be made in any algorithm, so `algorithm` is only the usual one.
  bool in_any_algorithm = false;
};

namespace mistakes {
// NOLINTBEGIN(bugprone-dynamic-static-initializers): they are constants.
extern const Mistake zero_one_first_sight, dijkstra_first_sight, bfs_on_weights, settle_once,
    relax_from_infinity, overflow, k_innermost, last_parallel_edge, small_infinity, never_blocked,
    first_fish, nine_left_behind, eats_equals, avoids_equals, count_not_reset;
// NOLINTEND(bugprone-dynamic-static-initializers)
}  // namespace mistakes

std::span<const Mistake* const> all_mistakes();

/// Null if there is none.
const Mistake* mistake_named(std::string_view name);

/// The algorithm that `mistake` is a version of here, where a right program would use `wanted`.
Algorithm algorithm_of(const Mistake& mistake, Algorithm wanted);

}  // namespace pathlight
