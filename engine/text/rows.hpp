#pragma once

#include <array>
#include <string>
#include <string_view>

namespace pathlight {

/// Walks the lines that hold anything, split into fields. Blanks, commas and semicolons separate;
/// a field that starts with `#` begins a comment; double quotes hold a field together.
class Rows {
 public:
  /// Fields past this many are counted but not kept.
  static constexpr int widest = 4;

  explicit Rows(std::string_view text) : rest_(text) {}

  /// Moves to the next row; false at the end.
  bool next();

  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool has_open_quote() const { return open_quote_; }
  /// An empty cell was passed over before some field, as in `a,,5`.
  [[nodiscard]] bool has_gap() const { return gap_; }
  /// Valid until the next row.
  std::string_view operator[](int index) const { return fields_[index]; }

 private:
  void split(std::string_view line);
  std::string_view take_quoted(std::string_view& line);

  std::string_view rest_;
  int line_ = 0;
  int size_ = 0;
  bool open_quote_ = false;
  bool gap_ = false;
  std::array<std::string_view, widest> fields_;
  std::array<std::string, widest + 1> unquoted_;
};

}  // namespace pathlight
