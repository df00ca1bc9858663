#pragma once

#include <string_view>
#include <vector>

#include "algorithms/network.hpp"
#include "core/message.hpp"
#include "search/path_tree.hpp"
#include "trace/recorder.hpp"

namespace pathlight {

/// One for each algorithm, or none at all: a figure's engine does without their code.
using FastPaths = std::span<const FastPath>;
FastPaths all_fast_paths();

/// The plain loops, and what only some of them need. A plain figure's engine has the basic ones.
struct Loops {
  Solution (*solve)(const Algorithm& algorithm, Network& network, Ends ends);
  void (*record)(const Algorithm& algorithm, Network& network, Ends ends, Recorder& recorder);
  Route (*any_cycle)(const Csr& graph) = nullptr;
};
Loops basic_loops();
Loops all_loops();

/// The algorithm that a name stands for (`auto` too), provided that it suits the graph. A refusal
/// `needs-...` carries the objecting edge's id, if any, and the name of an algorithm that fits.
/// `needs-no-cycle` carries a cycle's first vertex, its edges' ids with blanks between, and that
/// name.
Result<const Algorithm*> pick_algorithm(Network& network, std::string_view name,
                                        Vertex target = none, Loops loops = all_loops());

/// Why `auto` picks what it does. `auto-negative` carries the id of the first negative edge.
Message explain_auto(const Network& network);

// These require an algorithm that `pick_algorithm` has given for the same network and target, and a
// source among its vertices. One for all pairs may go without; its cycle is then one anywhere.

Solution solve(Network& network, const Algorithm& algorithm, Ends ends,
               FastPaths fast = all_fast_paths(), Loops loops = all_loops());

/// The same run, step by step.
Trace record(Network& network, const Algorithm& algorithm, Ends ends, Loops loops = all_loops());

std::vector<EdgeId> parents_from_row(Network& network, Vertex source,
                                     std::span<const Distance> row);

}  // namespace pathlight
