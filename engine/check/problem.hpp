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

class Teller;

/// How a run ended that is no plain search of a graph or a grid.
struct Played {
  /// The number that is printed, or infinity where there is no way.
  Distance answer;
  Route route;
  Facts facts;
  /// Of a problem that is told, all that it prints.
  std::string output;
};

/// Reads an input and runs on it, under a recorder that never stops a run.
using Play = Result<Played> (*)(std::string_view input, Recorder& recorder);

/// A wrong solution that a problem is known for.
struct Mistake {
  std::string_view name;
  /// The smallest input that shows it.
  std::string_view example;
  /// Null for one that `Problem::tell` makes, or one of engine/mistakes that it merely shows well.
  Play play = nullptr;
  /// It came after the problem's tests were released, so its example is not among them.
  bool is_late = false;
};

/// All that is needed to judge and to play a problem. Each folder of engine/problems defines one,
/// as `problems::NAME::problem`, and its `Tests` as `problems::NAME::tests`.
struct Problem {
  std::string_view name;
  /// The number by which the problem is commonly cited; may be empty.
  std::string_view number;
  /// The idea under which it is listed: a key of `Topics` in the kit's words.
  std::string_view topic;
  /// Lower ranks are listed first.
  int rank = 1000;
  /// A small input to start from.
  std::string_view example;
  /// The judge's output for an input.
  Result<std::string> (*judge)(std::string_view input);
  std::string_view algorithm = "bfs";

  /// Its input is the arguments of a function, as JSON.
  bool is_function = false;
  /// The judge's time limit, for C++.
  double seconds = 1;
  /// Outputs that agree in their first value may differ after it, and all be right.
  bool has_many_answers = false;

  // What a player shows: the first of these that is set. Beside another, `tell` shows the mistakes.
  Result<ReadGraph> (*as_graph)(std::string_view input) = nullptr;
  Result<ReadGrid> (*as_grid)(std::string_view input, int test_case) = nullptr;
  Play play = nullptr;
  /// The output, from a run that the teller hears of.
  Result<std::string> (*tell)(std::string_view input, Teller& teller) = nullptr;
  /// For those two: the folder of web/modes that draws it, and the lines that begin a round.
  std::string_view picture = "tale";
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
