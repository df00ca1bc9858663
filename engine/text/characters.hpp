#pragma once

#include <algorithm>
#include <string_view>

namespace pathlight {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }

constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// Equal but for letter case.
constexpr bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower, lower);
}

/// The bytes of the blank that `text` starts with, or 0. Text copied from a web page brings
/// no-break, typographic, zero-width and ideographic spaces, and byte order marks.
constexpr std::size_t blank_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0xC2) return first == ' ' || first == '\t' ? 1 : 0;
  if (text.starts_with("\u00A0")) return 2;
  const std::string_view three = text.substr(0, 3);
  const bool blank = (three >= "\u2000" && three <= "\u200B") || three == "\u202F" ||
                     three == "\u3000" || three == "\uFEFF";
  return blank && three.size() == 3 ? 3 : 0;
}

constexpr void skip_blanks(std::string_view& text) {
  while (const std::size_t length = blank_length(text)) text.remove_prefix(length);
}

/// Without blanks at either end, or line ends at the front.
constexpr std::string_view trimmed(std::string_view text) {
  for (skip_blanks(text); !text.empty() && is_line_end(text.front()); skip_blanks(text)) {
    text.remove_prefix(1);
  }
  for (std::size_t length = 1; length <= std::min<std::size_t>(3, text.size());) {
    if (is_digit(text.back())) break;
    if (blank_length(text.substr(text.size() - length)) == length) {
      text.remove_suffix(length);
      length = 0;
    }
    ++length;
  }
  return text;
}

/// What a spreadsheet writes between cells.
constexpr bool is_delimiter(char c) { return c == ',' || c == ';'; }

constexpr std::size_t separator_length(std::string_view text) {
  return !text.empty() && is_delimiter(text.front()) ? 1 : blank_length(text);
}

/// Takes blanks and delimiters off the front, and counts the delimiters.
constexpr int skip_separators(std::string_view& text) {
  int delimiters = 0;
  while (const std::size_t length = separator_length(text)) {
    if (is_delimiter(text.front())) ++delimiters;
    text.remove_prefix(length);
  }
  return delimiters;
}

/// Takes everything up to the next separator or line end off the front.
constexpr std::string_view take_word(std::string_view& text) {
  std::size_t end = 0;
  while (end < text.size() && !is_line_end(text[end]) && separator_length(text.substr(end)) == 0) {
    ++end;
  }
  const std::string_view word = text.substr(0, end);
  text.remove_prefix(end);
  return word;
}

/// Takes one line end (LF, CRLF or a bare CR) off the front.
constexpr bool skip_line_end(std::string_view& text) {
  if (text.empty() || !is_line_end(text.front())) return false;
  text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return true;
}

/// Takes a line and its end off the front, and gives the line.
constexpr std::string_view take_line(std::string_view& text) {
  std::size_t end = 0;
  while (end < text.size() && !is_line_end(text[end])) ++end;
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(end);
  skip_line_end(text);
  return line;
}

}  // namespace pathlight
