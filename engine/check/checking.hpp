#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/tests.hpp"

/// The steps of checking a program, for any problem.
namespace pathlight {

/// Test `index` of a seed, or nothing past the last. What a seed gives must never change.
std::optional<std::string> seeded_test(const Tests& tests, std::uint32_t seed, int index,
                                       bool large = false);

/// As `Tests::next_cut`, for any text.
std::optional<Cut> next_cut(const Tests& tests, std::string_view text, std::int32_t first);

struct Verdict {
  /// One right output.
  std::string expected;
  /// What is wrong with the output; nothing if it is right.
  std::optional<Message> fault;
};

/// Spacing never counts. Fails on a bad input.
Result<Verdict> verdict_on(const Tests& tests, std::string_view input, std::string_view output);

// These two require an input that the judge accepts.

bool would_print(const Tests& tests, Suspect suspect, std::string_view input,
                 std::string_view output);

/// The mistakes that would give this wrong output. `expected` is the right one.
std::vector<Suspect> suspects(const Tests& tests, std::string_view input, std::string_view output,
                              std::string_view expected);

}  // namespace pathlight
