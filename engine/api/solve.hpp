#pragma once

#include <string_view>
#include <vector>

#include "api/network.hpp"
#include "core/message.hpp"
#include "search/path_tree.hpp"
#include "trace/trace.hpp"

namespace pathlight {

struct Ends {
  Vertex source = none;
  Vertex target = none;
};

struct Solution {
  /// One for each vertex, or for Floyd-Warshall the whole matrix.
  std::vector<Distance> distances;
  /// Empty for Floyd-Warshall, whose paths come from `parents_from_row`.
  std::vector<EdgeId> parents;
  Route cycle;
};

/// The algorithm that a name stands for (`auto` too), provided that it suits the graph. A refusal
/// `needs-...` carries the objecting edge's id, if any, and the name of an algorithm that fits.
Result<Algorithm> pick_algorithm(const Network& network, std::string_view name,
                                 Vertex target = none);

/// Why `auto` picks what it does. `auto-negative` carries the id of the first negative edge.
Message explain_auto(const Network& network);

/// Only Floyd-Warshall may go without a source; its cycle is then one anywhere in the graph.
Solution solve(Network& network, Algorithm algorithm, Ends ends);

/// The line that begins each round of an algorithm.
Line round_of(Algorithm algorithm);

/// The same run, step by step.
Trace record(Network& network, Algorithm algorithm, Ends ends);

std::vector<EdgeId> parents_from_row(Network& network, Vertex source,
                                     std::span<const Distance> row);

}  // namespace pathlight
