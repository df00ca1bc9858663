#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/types.hpp"

namespace pathlight {

/// A number as it was written: digits * 10^exponent, to 19 significant digits.
struct Decimal {
  std::uint64_t digits = 0;
  std::int16_t exponent = 0;
  bool negative = false;
  /// Digits that were not zero fell off the end, and whether they came to half a unit or more.
  bool inexact = false;
  bool half_lost = false;

  /// The decimal places needed to hold it.
  [[nodiscard]] int places() const { return exponent < 0 ? -exponent : 0; }

  /// The number times 10^scale, rounded half away from zero; nothing when that reaches 2^61.
  [[nodiscard]] std::optional<Distance> scaled(int scale) const;
};

/// Takes a sign (a typographic minus too), digits, a point and an exponent.
std::optional<Decimal> parse_decimal(std::string_view text);

/// A whole number. One too large for a distance comes back as +-2^61, past every limit.
std::optional<std::int64_t> parse_integer(std::string_view text);

}  // namespace pathlight
