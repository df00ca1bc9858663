#pragma once

#include <span>
#include <string>
#include <string_view>

#include "check/facts.hpp"
#include "core/message.hpp"
#include "search/path_tree.hpp"
#include "text/read_grid.hpp"
#include "trace/recorder.hpp"

namespace pathlight {

/// How a run ended that is no plain search of a graph or a grid.
struct Played {
  /// The number that is printed, or infinity where there is no way.
  Distance answer;
  Route route;
  Facts facts;
};

/// Reads an input and runs on it, under a recorder that never stops a run.
using Play = Result<Played> (*)(std::string_view input, Recorder& recorder);

/// A wrong solution that a problem is known for.
struct Mistake {
  std::string_view name;
  /// The smallest input that shows it.
  std::string_view example;
  /// Null for one of engine/mistakes, which this problem merely shows well.
  Play play = nullptr;
};

/// All that is needed to judge and to play a problem. Each folder of engine/problems defines one,
/// as `problems::NAME::problem`, and its `Tests` as `problems::NAME::tests`.
struct Problem {
  std::string_view name;
  /// The number by which the problem is commonly cited; may be empty.
  std::string_view number;
  /// Lower ranks are listed first.
  int rank = 1000;
  /// A small input to start from.
  std::string_view example;
  /// The judge's output for an input.
  Result<std::string> (*judge)(std::string_view input);
  std::string_view algorithm = "bfs";

  // What a player shows. One of these three is set.
  Result<ReadGraph> (*as_graph)(std::string_view input) = nullptr;
  Result<ReadGrid> (*as_grid)(std::string_view input, int test_case) = nullptr;
  Play play = nullptr;
  /// For `play`: the folder of web/modes that draws it, and the line that begins each round.
  std::string_view picture = "layers";
  std::string_view round = "pop";

  std::span<const Mistake> mistakes;
};

using Problems = std::span<const Problem* const>;

/// By name or by number.
Result<const Problem*> find_problem(Problems problems, std::string_view key);

/// Null if the problem has none of that name.
const Mistake* find_mistake(const Problem& problem, std::string_view name);

/// A distance as the judges print one, with `no_way` for infinity.
std::string printed(Distance distance, std::string_view no_way = "-1");

}  // namespace pathlight
