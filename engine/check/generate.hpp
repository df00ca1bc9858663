#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "check/case.hpp"
#include "core/random.hpp"

namespace pathlight {

/// Test `index` of a seed. They start tiny, and stay small enough for a slow program. Only the
/// elephant's come to an end, once all have been given.
std::optional<std::string> small_test(const Rules& rules, std::uint32_t seed, int index);

/// The few tests at the judge's largest sizes, cheapest first.
std::optional<std::string> large_test(const Rules& rules, std::uint32_t seed, int index);

// These may break a promise of the judge, and are then drawn again.
Case small_graph(const Rules& rules, Random& random, int index);
Case small_board(const Rules& rules, Random& random, int index);
std::optional<Case> large_graph(const Rules& rules, Random& random, int index);
std::optional<Case> large_board(const Rules& rules, Random& random, int index);

}  // namespace pathlight
