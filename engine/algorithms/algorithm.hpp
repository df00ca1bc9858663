#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "graph/edge_list.hpp"

namespace pathlight {

/// An algorithm's condition on the graph.
enum class Needs : std::uint8_t { equal, zero_or_one, no_negative, nothing, no_cycle };

/// Where vertices wait. An algorithm that has no such place goes over a list of all edges.
enum class Frontier : std::uint8_t { queue, deque, heap, none, stack };

/// Which shortest paths it finds. With `order` it finds none, and its run is all that it has to
/// show.
enum class Scope : std::uint8_t { source, target, pairs, order };

/// `drawn` takes no grid and makes no map, and a plain figure's engine does without it.
enum class Reach : std::uint8_t { any, drawn };

/// What can be asked about an algorithm. Each is a row of algorithms/table.hpp, and goes by
/// address.
struct Algorithm {
  std::string_view name;
  Needs needs;
  Frontier frontier;
  Scope scope = Scope::source;
  /// The line that begins each round, or several with blanks between.
  std::string_view round = "pop";
  Reach reach = Reach::any;
  /// It needs estimates, or to know where vertices lie.
  bool steers = false;
};

/// `auto` is the first that suits, so the usual ones come cheapest first.
std::span<const Algorithm> all_algorithms();

/// Null if there is none.
const Algorithm* find_algorithm(std::string_view name);

/// Requires that there is one.
const Algorithm& algorithm_named(std::string_view name);

/// The first edge to break each condition on the weights, or `none`.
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
