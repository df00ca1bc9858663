#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "text/decimal.hpp"

namespace pathlight {

/// Whether a word is a unit of length, of time or of money.
bool is_unit(std::string_view word);

struct Measure {
  std::string_view number;
  /// Empty where there is none.
  std::string_view unit;
};

/// Takes the unit off `4 km`, `4,000원` or `$4`.
Measure measure_in(std::string_view text);

/// A number in either style, `1,234.5` or `1.234,5`, with or without a unit.
bool looks_numeric(std::string_view text);

/// The number that `text` is when `mark` is the decimal mark. The other mark and blanks may group
/// digits in threes.
std::optional<Decimal> parse_with_mark(std::string_view text, char mark);

/// Reads the weights of one file, and sees to it that they agree on their decimal mark.
class NumberStyle {
 public:
  /// Spreadsheets write semicolons between cells exactly where the comma is the decimal mark.
  NumberStyle(std::optional<char> mark, bool semicolons) : given_(mark), semicolons_(semicolons) {}

  std::optional<Decimal> read(std::string_view text, int line);

  /// Fails where a weight such as `1,234` could be either of two numbers, or where units differ.
  Result<void> finish(std::vector<Message>& notes) const;

 private:
  struct Sighting {
    int line = 0;
    std::string text;
  };

  std::optional<char> given_;
  bool semicolons_;
  /// The first weight that needs a decimal point, that needs a comma, and that could do with
  /// either.
  Sighting point_;
  Sighting comma_;
  Sighting open_point_;
  Sighting open_comma_;
  /// The first unit, and the first that is another.
  Sighting unit_;
  Sighting other_unit_;
};

}  // namespace pathlight
