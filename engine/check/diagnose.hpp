#pragma once

#include <string_view>
#include <vector>

#include "check/rules.hpp"
#include "mistakes/mistake.hpp"

namespace pathlight {

struct Suspect {
  const Mistake* mistake;
  Distance form;
};

/// Whether a program with this mistake would print `output`. The judge must accept the input.
bool would_print(const Rules& rules, Suspect suspect, std::string_view input,
                 std::string_view output);

/// The mistakes that would give this wrong output. `expected` is the right one.
std::vector<Suspect> suspects(const Rules& rules, std::string_view input, std::string_view output,
                              std::string_view expected);

}  // namespace pathlight
