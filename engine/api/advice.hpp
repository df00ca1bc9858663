#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "api/network.hpp"
#include "core/message.hpp"
#include "core/observer.hpp"

namespace pathlight {

/// How one algorithm fares on a graph.
struct Advice {
  Algorithm algorithm;
  /// The refusal that asking for it would meet.
  std::optional<Message> objection;
  /// The work of a whole run. Missing where it is refused, or would pass the budget.
  std::optional<Counts> counts;
};

/// The steps that one algorithm may take: advice is asked for after every edit.
inline constexpr std::int64_t advice_budget = 2'000'000;

/// Tries every algorithm that fits, in the order of `Algorithm`.
std::vector<Advice> advise(Network& network, Vertex source, std::int64_t budget = advice_budget);

}  // namespace pathlight
