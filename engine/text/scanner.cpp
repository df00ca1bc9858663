#include "text/scanner.hpp"

#include <cassert>

#include "text/characters.hpp"
#include "text/decimal.hpp"

namespace pathlight {

std::string_view Scanner::word() {
  int line = line_;
  for (skip_separators(rest_); skip_line_end(rest_); skip_separators(rest_)) ++line;
  const std::string_view found = take_word(rest_);
  if (!found.empty()) line_ = line;
  return found;
}

bool Scanner::at_line_end() const {
  std::string_view rest = rest_;
  skip_separators(rest);
  return rest.empty() || is_line_end(rest.front());
}

bool Scanner::accept(std::string_view keyword) {
  if (error_ || !same_word(Scanner(rest_).word(), keyword)) return false;
  word();
  return true;
}

std::int64_t Scanner::number(std::string_view what, std::int64_t low, std::int64_t high) {
  assert(low <= high);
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
