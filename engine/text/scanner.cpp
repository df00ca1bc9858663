#include "text/scanner.hpp"

#include "text/characters.hpp"
#include "text/decimal.hpp"

namespace pathlight {

std::string_view Scanner::word() {
  int line = line_;
  for (skip_blanks(rest_); skip_line_end(rest_); skip_blanks(rest_)) ++line;
  std::size_t end = 0;
  while (end < rest_.size() && !is_line_end(rest_[end]) && blank_length(rest_.substr(end)) == 0) ++end;
  const std::string_view found = rest_.substr(0, end);
  rest_.remove_prefix(end);
  if (end > 0) line_ = line;
  return found;
}

std::int64_t Scanner::number(std::string_view what, std::int64_t low, std::int64_t high) {
  if (error_) return low;
  const std::string_view text = word();
  const auto value = parse_integer(text);
  if (text.empty()) {
    reject("cut-short", {what});
  } else if (!value) {
    reject("not-an-integer", {what, text});
  } else if (*value < low || *value > high) {
    reject("out-of-range", {what, text, low, high});
  } else {
    return *value;
  }
  return low;
}

void Scanner::reject(std::string_view code, std::initializer_list<Quoted> values) {
  if (!error_) error_ = message(code, line_, values);
}

}  // namespace pathlight
