#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>

#include "check/picker.hpp"

namespace pathlight {

/// Adds the numbers as one line. Requires at least one.
void add_line(std::string& text, std::initializer_list<std::int64_t> numbers);

/// Takes all of one of the numbers away, or half, or a quarter, and so on. False if the wanted cut
/// is none of these.
bool lower_one(std::span<int* const> numbers, Picker& pick);

}  // namespace pathlight
