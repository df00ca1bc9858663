#include "kit/numbers.hpp"

#include <cassert>

namespace pathlight {

void add_line(std::string& text, std::initializer_list<std::int64_t> numbers) {
  assert(numbers.size() > 0);
  for (const std::int64_t number : numbers) text.append(std::to_string(number)).push_back(' ');
  text.back() = '\n';
}

bool lower_one(std::span<int* const> numbers, Picker& pick) {
  constexpr std::int64_t steps = 9;
  const auto at = pick.among(std::ssize(numbers) * steps);
  if (at) *numbers[*at / steps] -= *numbers[*at / steps] >> (*at % steps);
  return at.has_value();
}

}  // namespace pathlight
