#include "text/decimal.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace pathlight {
namespace {

/// Beyond the range of a double, whose printed forms are the longest that files hold.
constexpr std::int64_t widest_exponent = 400;

/// Takes a sign off the front, and tells whether it was a minus.
bool take_sign(std::string_view& text) {
  for (const std::string_view sign : {"-", "\u2212", "\u2013", "+"}) {
    if (!text.starts_with(sign)) continue;
    text.remove_prefix(sign.size());
    return sign != "+";
  }
  return false;
}

/// Takes digits with at most one point off the front; nothing when there is no digit.
std::optional<std::int64_t> take_digits(std::string_view& text, Decimal& number) {
  std::int64_t exponent = 0;
  bool point = false;
  bool any = false;
  bool full = false;
  for (; !text.empty(); text.remove_prefix(1)) {
    const char c = text.front();
    if (c == '.' && !point) {
      point = true;
      continue;
    }
    if (!is_digit(c)) break;
    any = true;
    if (number.digits < 1'000'000'000'000'000'000) {
      number.digits = (number.digits * 10) + (c - '0');
      if (point) --exponent;
      continue;
    }
    if (!full) number.half_lost = c >= '5';
    full = true;
    number.inexact |= c != '0';
    if (!point) ++exponent;
  }
  return any ? std::optional(exponent) : std::nullopt;
}

}  // namespace

std::optional<std::int64_t> parse_integer(std::string_view text) {
  const bool negative = !text.empty() && !is_digit(text.front()) && take_sign(text);
  if (text.empty()) return std::nullopt;
  std::int64_t value = 0;
  for (const char c : text) {
    if (!is_digit(c)) return std::nullopt;
    value = value > distance_bound / 10 ? distance_bound : (value * 10) + (c - '0');
  }
  value = std::min(value, distance_bound);
  return negative ? -value : value;
}

std::optional<Decimal> parse_decimal(std::string_view text) {
  Decimal number;
  number.negative = !text.empty() && !is_digit(text.front()) && take_sign(text);
  const auto shift = take_digits(text, number);
  if (!shift) return std::nullopt;
  std::int64_t exponent = *shift;
  if (!text.empty()) {
    const auto power = parse_integer(text.substr(1));
    if ((text.front() != 'e' && text.front() != 'E') || !power) return std::nullopt;
    exponent += *power;
  }
  if (number.digits == 0) return Decimal{};
  for (; exponent < 0 && !number.inexact && number.digits % 10 == 0; ++exponent)
    number.digits /= 10;
  if (exponent < -widest_exponent) return Decimal{.inexact = true};
  number.exponent = static_cast<std::int16_t>(std::min(exponent, widest_exponent));
  return number;
}

std::optional<Distance> Decimal::scaled(int scale) const {
  constexpr auto bound = static_cast<std::uint64_t>(distance_bound);
  std::uint64_t value = digits;
  bool round_up = half_lost;
  int shift = exponent + scale;
  for (; shift > 0 && value != 0; --shift) {
    if (value > bound / 10) return std::nullopt;
    value *= 10;
  }
  for (; shift < 0 && (value != 0 || round_up); ++shift) {
    round_up = value % 10 >= 5;
    value /= 10;
  }
  if (round_up) ++value;
  if (value >= bound) return std::nullopt;
  return negative ? -static_cast<Distance>(value) : static_cast<Distance>(value);
}

}  // namespace pathlight
