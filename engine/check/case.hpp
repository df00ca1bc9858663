#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/rules.hpp"
#include "graph/board.hpp"

namespace pathlight {

struct Journey {
  int side;
  Point start;
  Point goal;
};

/// A judge's input in a form that is easy to build and to cut. Each problem uses its own fields.
struct Case {
  EdgeList graph;
  /// The queries, or the one route. Where there is only a source, it is both ends of one pair.
  std::vector<std::pair<Vertex, Vertex>> pairs;

  Board board;
  /// The numbers as they are written.
  std::vector<int> cells;

  std::vector<Journey> trips;
};

std::string written(const Rules& rules, const Case& input);

/// For a text that the problem's judge accepts.
Case case_in(const Rules& rules, std::string_view text);

/// The text, provided that the case keeps every promise of the judge.
std::optional<std::string> legal_text(const Rules& rules, const Case& input);

}  // namespace pathlight
