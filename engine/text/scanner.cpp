#include "text/scanner.hpp"

#include <cassert>

#include "text/characters.hpp"
#include "text/decimal.hpp"

namespace pathlight {

std::string_view Scanner::word() {
  int line = line_;
  for (;; rest_.remove_prefix(1)) {
    for (skip_separators(rest_); skip_line_end(rest_); skip_separators(rest_)) ++line;
    if (!is_json_ || !(rest_.starts_with('"') || rest_.starts_with('\''))) break;
  }
  std::string_view part =
      is_json_ ? rest_.substr(0, std::max<std::size_t>(rest_.find_first_of("[]\"',; \t\r\n"), 1))
               : rest_;
  const std::string_view found = take_word(part);
  rest_.remove_prefix(found.size());
  length_ = found.size();
  if (!found.empty()) line_ = line;
  return found;
}

void Scanner::expect(std::string_view wanted) {
  const std::string_view found = word();
  if (found.empty()) reject("ends-before", {wanted});
  if (found != wanted) reject("expected-mark", {wanted, found.substr(0, 60)});
}

bool Scanner::at_line_end() const {
  std::string_view rest = rest_;
  skip_separators(rest);
  return rest.empty() || is_line_end(rest.front());
}

bool Scanner::accept(std::string_view keyword) {
  if (error_ || !same_word(Scanner(rest_, is_json_).word(), keyword)) return false;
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

void Scanner::reject(Message error) {
  error.line = line_;
  if (!error_) error_ = std::move(error);
}

}  // namespace pathlight
