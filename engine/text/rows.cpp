#include "text/rows.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "text/characters.hpp"
#include "text/decimal.hpp"
#include "text/number_style.hpp"

namespace pathlight {
namespace {

/// Longer ones first, since some begin with others.
constexpr auto arrows = std::to_array<std::pair<std::string_view, Arrow>>({
    {"<-->", Arrow::both},
    {"<->", Arrow::both},
    {"<=>", Arrow::both},
    {"-->", Arrow::forward},
    {"->", Arrow::forward},
    {"=>", Arrow::forward},
    {"<-", Arrow::backward},
    {"--", Arrow::both},
    {"→", Arrow::forward},
    {"←", Arrow::backward},
    {"↔", Arrow::both},
});

std::pair<std::string_view, Arrow> arrow_at(std::string_view text) {
  const char first = text.front();
  if (first == '-' || first == '<' || first == '=' || first == '\xE2') {
    for (const auto& arrow : arrows) {
      if (text.starts_with(arrow.first)) return arrow;
    }
  }
  return {"", Arrow::absent};
}

/// A comment, a code fence, or the rule under a table's header.
bool is_decoration(std::string_view line) {
  if (is_digit(line.front())) return false;
  if (line.front() == '#' || line.starts_with("```") || line.starts_with("//")) return true;
  if (line.front() == '%' && (line.size() == 1 || line[1] == ' ' || line[1] == '%')) return true;
  return line.find_first_not_of("-=|+: ") == std::string_view::npos &&
         (line.contains("---") || line.contains("===") ||
          (line.contains('|') && line.contains('-')));
}

bool holds_outside_quotes(std::string_view line, char delimiter) {
  if (!line.contains('"')) return line.contains(delimiter);
  bool quoted = false;
  char before = ' ';
  for (const char c : line) {
    if (c == delimiter && !quoted) return true;
    // A quote inside a word, as in `5"`, opens nothing.
    if (c == '"') quoted = !quoted && (before == ' ' || before == '"' || is_delimiter(before));
    before = c;
  }
  return false;
}

/// Whether a cell before the last holds a name such as `#2`, which shows that a line may start so.
bool has_hash_names(std::string_view text, char delimiter) {
  if (delimiter == any_separator || delimiter == blank_separator) return false;
  for (text = text.substr(0, 256'000); !text.empty();) {
    const std::string_view line = trimmed(take_line(text));
    const std::size_t hash = line.find('#', 1);
    if (hash == std::string_view::npos || line.starts_with("# ") || line[hash - 1] == '#') continue;
    const std::string_view rest = line.substr(hash + 1);
    if (rest.contains(delimiter) && blank_length(rest) == 0 && rest.front() != delimiter &&
        std::ranges::count(line.substr(0, hash), '"') % 2 == 0)
      return true;
  }
  return false;
}

/// The bytes of a name such as `(0, 1)` that `line` starts with, or 0.
std::size_t tuple_length(std::string_view line) {
  if (line.front() != '(') return 0;
  const std::string_view tuple = line.substr(0, line.find(')') + 1);
  return tuple.contains(',') ? tuple.size() : 0;
}

}  // namespace

Rows::Rows(std::string_view text, char separator, int skipped_lines)
    : rest_(text),
      bytes_(std::ssize(text)),
      separator_(separator),
      hash_names_(has_hash_names(text, separator)) {
  for (; line_ < skipped_lines && !rest_.empty(); ++line_) take_line(rest_);
}

bool Rows::next() {
  size_ = 0;
  while (size_ == 0 && !rest_.empty()) {
    count_line();
    split(take_line(rest_));
  }
  return size_ > 0;
}

std::optional<std::array<std::int64_t, 3>> Rows::peek_numbers(std::string_view prefix) {
  // With this much left, nothing below can run past the end.
  constexpr std::ptrdiff_t longest_number = 15;
  if (rest_.size() < 64 || (!prefix.empty() && !rest_.starts_with(prefix))) return std::nullopt;
  const char gap = separator_ == any_separator ? ' ' : separator_;
  const char* at = rest_.data() + prefix.size();
  std::array<std::int64_t, 3> numbers{};
  for (int i = 0; i < 3; ++i) {
    const bool negative = i == 2 && *at == '-';
    const char* start = at + (negative ? 1 : 0);
    for (at = start; is_digit(*at) && at - start < longest_number; ++at) {
      numbers[i] = (numbers[i] * 10) + (*at - '0');
    }
    if (at == start || (i < 2 && *at != gap)) return std::nullopt;
    if (i < 2) ++at;
    if (negative) numbers[i] = -numbers[i];
  }
  if (*at == '\r') ++at;
  if (*at != '\n') return std::nullopt;
  peeked_ = at + 1 - rest_.data();
  return numbers;
}

void Rows::close_gaps() {
  if (cells_ && gap_) size_ -= static_cast<int>(std::erase(fields_, std::string_view()));
}

void Rows::keep(std::string_view field) {
  if (size_++ < widest) fields_.push_back(field);
}

void Rows::split(std::string_view line) {
  quoted_ = open_quote_ = gap_ = cells_ = false;
  trailing_ = 0;
  arrow_ = Arrow::absent;
  fields_.clear();
  if (!unquoted_.empty()) unquoted_.clear();
  const std::string_view content = trimmed(line);
  const bool is_name = content.starts_with('#') && content.size() > 1 &&
                       blank_length(content.substr(1)) == 0 &&
                       (hash_names_ || content[1] == separator_);
  if (content.empty() || (is_decoration(content) && !is_name)) return;
  cells_ = separator_ != any_separator && separator_ != blank_separator &&
           holds_outside_quotes(line, separator_);
  if (!cells_) {
    split_words(content);
  } else if (separator_ == '|' && content.front() == '|') {
    split_cells(content.substr(1));
  } else {
    split_cells(line);
  }
}

bool Rows::is_quoted(std::string_view field) const {
  return std::ranges::any_of(unquoted_,
                             [&](const std::string& own) { return own.data() == field.data(); });
}

void Rows::split_words(std::string_view line) {
  while (true) {
    if (separator_ == blank_separator) {
      skip_blanks(line);
    } else if (skip_separators(line) > std::min(size_, 1) && !line.empty()) {
      gap_ |= line.front() != '#';
    }
    if (line.empty() || line.front() == '#') return;
    if (size_ > 0 && take_arrow(line)) continue;
    if (size_ == 2 && line.front() == '{') {
      keep(line);
      return;
    }
    if (size_ == 3 && line.size() < 13 && !is_digit(line.front()) && is_unit(line) && !quoted_ &&
        looks_numeric(fields_[2])) {
      fields_[2] = {std::to_address(fields_[2].begin()), std::to_address(line.end())};
      return;
    }
    quoted_ |= line.front() == '"';
    keep(line.front() == '"' ? take_quoted(line) : take_word_before_arrow(line));
  }
}

bool Rows::take_arrow(std::string_view& line) {
  auto [text, arrow] = arrow_at(line);
  if (arrow == Arrow::absent || (size_ > 1 && text == "--" && !line.starts_with("-- ")))
    return false;
  arrow_ = size_ == 1 && arrow_ == Arrow::absent ? arrow : Arrow::misplaced;
  line.remove_prefix(text.size());
  return true;
}

std::string_view Rows::take_word_before_arrow(std::string_view& line) const {
  std::size_t end = std::max<std::size_t>(size_ < 2 ? tuple_length(line) : 0, 1);
  for (; end < line.size(); ++end) {
    if (is_digit(line[end])) continue;
    const std::string_view rest = line.substr(end);
    if (separator_ == blank_separator ? blank_length(rest) > 0 : separator_length(rest) > 0) break;
    // Two hyphens occur inside names, so they are an arrow only between blanks.
    if (const auto [text, arrow] = arrow_at(rest); arrow != Arrow::absent && text != "--") break;
  }
  const std::string_view word = line.substr(0, end);
  line.remove_prefix(end);
  return word;
}

void Rows::split_cells(std::string_view line) {
  const bool ends_open = line.ends_with(separator_) && separator_ != '|';
  int& empty = trailing_;
  while (!line.empty()) {
    while (!line.empty() && line.front() != separator_ && blank_length(line) > 0) {
      line.remove_prefix(blank_length(line));
    }
    std::string_view cell;
    if (line.starts_with('"')) {
      cell = trimmed(take_quoted(line));
      open_quote_ |= !take_cell(line).empty();
    } else if (size_ == 2 && line.starts_with('{')) {
      cell = std::exchange(line, {});
    } else {
      cell = take_cell(line);
    }
    if (cell.empty()) {
      ++empty;
      continue;
    }
    gap_ |= empty > 0;
    for (; empty > 0; --empty) keep({});
    keep(cell);
  }
  if (ends_open) ++empty;
}

/// In a cell, `#` may be part of a name (`Room #4`). It starts a comment where it stands alone or
/// follows a number.
std::string_view Rows::take_cell(std::string_view& line) const {
  const std::string_view cell = line.substr(0, line.find(separator_));
  line.remove_prefix(std::min(cell.size() + 1, line.size()));
  const std::size_t hash = cell.find('#');
  if (hash == std::string_view::npos || (hash > 0 && cell[hash - 1] != ' ')) return trimmed(cell);
  const std::string_view before = trimmed(cell.substr(0, hash));
  if (!cell.substr(hash).starts_with("# ") && !parse_decimal(before)) return trimmed(cell);
  line = {};
  return before;
}

/// As in CSV, two quotes in a row stand for one.
std::string_view Rows::take_quoted(std::string_view& line) {
  if (unquoted_.size() > widest) unquoted_.pop_back();
  std::string& field = unquoted_.emplace_back();
  for (line.remove_prefix(1); !line.empty(); line.remove_prefix(1)) {
    if (line.front() == '"') {
      line.remove_prefix(1);
      if (!line.starts_with('"')) return field;
    }
    field += line.front();
  }
  open_quote_ = true;
  return field;
}

}  // namespace pathlight
