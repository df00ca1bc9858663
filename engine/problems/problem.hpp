#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/message.hpp"
#include "search/choice.hpp"
#include "text/read_grid.hpp"

namespace pathlight {

struct GraphLayout;

struct Problem {
  std::string_view name;
  /// The number by which the problem is commonly cited; may be empty.
  std::string_view number;
  /// In English and in Korean. They are names, and live here so that a problem is one file.
  std::string_view title;
  std::string_view korean_title;
  /// A small input to start from.
  std::string_view example;
  /// The judge's output for an input.
  Result<std::string> (*judge)(std::string_view input);

  /// What a player shows: this algorithm on a graph or a grid. The two puzzles have their own
  /// boards.
  Algorithm algorithm = Algorithm::bfs;
  Result<ReadGraph> (*as_graph)(std::string_view input) = nullptr;
  Result<ReadGrid> (*as_grid)(std::string_view input, int test_case) = nullptr;
  /// For a graph problem.
  const GraphLayout* layout = nullptr;
};

namespace problems {
#define PROBLEM(name) extern const Problem name;
#include "problems/list.inc"
#undef PROBLEM
}  // namespace problems

std::span<const Problem* const> all_problems();

/// By name or by number.
Result<const Problem*> find_problem(std::string_view key);

}  // namespace pathlight
