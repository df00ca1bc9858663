#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "algorithms/network.hpp"
#include "core/message.hpp"
#include "core/observer.hpp"

namespace pathlight {

/// How one algorithm fares on a graph.
struct Advice {
  const Algorithm* algorithm;
  /// The refusal that asking for it would meet.
  std::optional<Message> objection;
  /// The work of a whole run. Missing where it is refused, or would pass the budget.
  std::optional<Counts> counts;
};

/// The steps that one algorithm may take: advice is asked for after every edit.
inline constexpr std::int64_t advice_budget = 2'000'000;

/// Tries every algorithm that fits, in the table's order. Requires a source among the vertices. One
/// that needs a target is tried only with one, and A* never, since its work is its estimates'
/// doing.
std::vector<Advice> advise(Network& network, Ends ends, std::int64_t budget = advice_budget);

}  // namespace pathlight
