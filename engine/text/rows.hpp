#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/progress.hpp"
#include "text/read_options.hpp"

namespace pathlight {

enum class Arrow : std::uint8_t { absent, forward, backward, both, misplaced };

/// Walks the lines that hold anything, split into fields. Comments and ruled lines are passed over,
/// and double quotes hold a field together.
///
/// With a delimiter, fields are cells: they may hold blanks, or nothing. Otherwise they are words,
/// as they also are on a line that lacks the delimiter.
class Rows {
 public:
  /// Fields past this many are counted but not kept. No wider matrix fits in the text limit.
  static constexpr int widest = 10'002;

  explicit Rows(std::string_view text, char separator = any_separator, int skipped_lines = 0);

  /// Moves to the next row; false at the end.
  bool next();

  /// The quick way through bulk input. If the next line is `prefix` and three plain whole numbers,
  /// gives them and stays in front of it until `take_numbers`.
  std::optional<std::array<std::int64_t, 3>> peek_numbers(std::string_view prefix);
  void take_numbers() {
    rest_.remove_prefix(peeked_);
    count_line();
  }

  [[nodiscard]] std::size_t bytes_left() const { return rest_.size(); }
  [[nodiscard]] int line() const { return line_; }
  /// Empty cells at the end do not count.
  [[nodiscard]] int size() const { return size_; }
  /// The fields and the empty cells after them.
  [[nodiscard]] int width() const { return size_ + trailing_; }
  [[nodiscard]] bool has_open_quote() const { return open_quote_; }
  /// Some word stood between quotes.
  [[nodiscard]] bool has_quotes() const { return quoted_; }
  [[nodiscard]] bool is_quoted(std::string_view field) const;
  /// An empty cell stood before some field, as in `a,,5`.
  [[nodiscard]] bool has_gap() const { return gap_; }
  [[nodiscard]] bool has_cells() const { return cells_; }
  /// What stood between the first two words.
  [[nodiscard]] Arrow arrow() const { return arrow_; }
  /// Valid until the next row; empty past the last field.
  std::string_view operator[](int index) const {
    return index < std::ssize(fields_) ? fields_[index] : std::string_view();
  }
  [[nodiscard]] std::span<const std::string_view> fields() const { return fields_; }

  /// Moves the cells that hold anything to the front.
  void close_gaps();

 private:
  void count_line() {
    if (++line_ % 500'000 == 0) report_progress(bytes_ - std::ssize(rest_), bytes_);
  }
  void split(std::string_view line);
  void split_words(std::string_view line);
  void split_cells(std::string_view line);
  bool take_arrow(std::string_view& line);
  std::string_view take_word_before_arrow(std::string_view& line) const;
  std::string_view take_cell(std::string_view& line) const;
  std::string_view take_quoted(std::string_view& line);
  void keep(std::string_view field);

  std::string_view rest_;
  std::int64_t bytes_;
  std::size_t peeked_ = 0;
  char separator_;
  bool hash_names_;
  int line_ = 0;
  int size_ = 0;
  int trailing_ = 0;
  bool quoted_ = false;
  bool open_quote_ = false;
  bool gap_ = false;
  bool cells_ = false;
  Arrow arrow_ = Arrow::absent;
  std::vector<std::string_view> fields_;
  std::deque<std::string> unquoted_;
};

}  // namespace pathlight
