#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/rows.hpp"

namespace pathlight {

/// A row that outlives its reader, for guesses that look at several.
struct KeptRow {
  int line = 0;
  bool has_cells = false;
  bool has_arrow = false;
  std::vector<std::string> fields;
  /// With the empty cells at the end.
  int width = 0;
  bool has_quotes = false;

  [[nodiscard]] int size() const { return static_cast<int>(fields.size()); }
  /// Empty past the last field.
  std::string_view operator[](int index) const {
    return index < size() ? std::string_view(fields[index]) : std::string_view();
  }
  [[nodiscard]] int filled() const;
  [[nodiscard]] bool has_number() const;
  [[nodiscard]] bool is_integers() const;
  /// Two names and a number, or NetworkX's attributes.
  [[nodiscard]] bool is_weighted_edge() const;
};

using FirstRows = std::span<const KeptRow>;

/// Guesses go by the first rows alone, so that they take no longer on a large file.
inline constexpr int most_first_rows = 200;
std::vector<KeptRow> first_rows(std::string_view text, char separator, int skipped_lines);

/// A delimiter that every row keeps to, or else `any_separator` or `blank_separator`.
char guess_separator(std::string_view text, int skipped_lines);

/// How notes and options spell a separator.
std::string_view separator_name(char separator);

}  // namespace pathlight
