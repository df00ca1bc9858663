#pragma once

#include <cstdint>
#include <string_view>

#include "problems/problem.hpp"

namespace pathlight {

struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;

  [[nodiscard]] bool holds(std::int64_t value) const { return value >= low && value <= high; }
};

/// What a problem is about, and for a graph what its output tells.
enum class Subject : std::uint8_t {
  elephant,
  shark,
  maze,
  tomatoes,
  walls,
  knight,
  row,
  row_or_cycle,
  cost,
  way,
  matrix,
  queries,
  cycle
};

/// What the judge promises about its inputs. `Problem::judge` also takes larger ones.
struct Rules {
  const Problem* problem;
  Subject subject;
  /// Vertices, or a board's side.
  Range size;
  /// Edges, or cases.
  Range count;
  Range weight;
  bool loops = true;
  /// What is printed where there is no way. Empty where the problem promises one.
  std::string_view unreachable;

  [[nodiscard]] bool is_graph() const { return subject >= Subject::row; }
};

inline constexpr int most_queries = 100'000;

const Rules& rules_of(const Problem& problem);

}  // namespace pathlight
