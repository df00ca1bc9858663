#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/rules.hpp"

namespace pathlight {

struct Verdict {
  /// One right output.
  std::string expected;
  /// What is wrong with the output; nothing if it is right.
  std::optional<Message> fault;
};

/// Spacing never counts, and any shortest path or negative cycle will do. Fails on a bad input.
Result<Verdict> verdict_on(const Rules& rules, std::string_view input, std::string_view output);

/// The parts of a text between its blanks and line ends.
std::vector<std::string_view> words_of(std::string_view text);

}  // namespace pathlight
