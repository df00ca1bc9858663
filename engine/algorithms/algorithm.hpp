#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "graph/edge_list.hpp"

namespace pathlight {

/// An algorithm's condition on the weights.
enum class Needs : std::uint8_t { equal, zero_or_one, no_negative, nothing };

/// Where vertices wait. An algorithm that has no such place goes over a list of all edges.
enum class Frontier : std::uint8_t { queue, deque, heap, none };

/// Which shortest paths it finds. One that aims at a target needs to know where vertices lie.
enum class Scope : std::uint8_t { source, target, pairs };

/// What can be asked about an algorithm. Each is a row of algorithms/table.hpp, and goes by
/// address.
struct Algorithm {
  std::string_view name;
  Needs needs;
  Frontier frontier;
  Scope scope = Scope::source;
  /// The line that begins each round.
  std::string_view round = "pop";
};

/// Cheapest first, so `auto` is the first that suits.
std::span<const Algorithm> all_algorithms();

/// Null if there is none.
const Algorithm* find_algorithm(std::string_view name);

/// Requires that there is one.
const Algorithm& algorithm_named(std::string_view name);

/// The first edge to break each condition, or `none`.
struct Conditions {
  EdgeId unequal = none;
  EdgeId not_zero_or_one = none;
  EdgeId negative = none;

  /// `one` is the number 1 at the graph's scale.
  static Conditions of(const EdgeList& list, Distance one);

  [[nodiscard]] EdgeId objection(const Algorithm& algorithm) const;
  [[nodiscard]] const Algorithm& cheapest() const;
};

}  // namespace pathlight
