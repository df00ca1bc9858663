#include "text/number_style.hpp"

#include "text/characters.hpp"

namespace pathlight {

std::optional<Decimal> parse_with_mark(std::string_view text, char mark) {
  const char grouping = mark == '.' ? ',' : '.';
  std::string plain;
  // Digits since the last grouping mark, or since the start.
  int run = 0;
  bool grouped = false;
  for (; !text.empty() && text.front() != mark;) {
    const std::size_t gap = text.front() == grouping ? 1 : blank_length(text);
    if (gap == 0) {
      if (is_digit(text.front())) ++run;
      plain += text.front();
      text.remove_prefix(1);
      continue;
    }
    const bool leads = !grouped && run >= 1 && run <= 3 && plain[plain.size() - run] != '0';
    if (!leads && (!grouped || run != 3)) return std::nullopt;
    grouped = true;
    run = 0;
    text.remove_prefix(gap);
  }
  if (grouped && run != 3) return std::nullopt;
  if (!text.empty()) plain.append(".").append(text.substr(1));
  return parse_decimal(plain);
}

bool looks_numeric(std::string_view text) {
  if (text.empty() || (text.front() > '9' && text.front() <= 'z')) return false;
  return parse_decimal(text) || parse_with_mark(text, '.') || parse_with_mark(text, ',');
}

std::optional<Decimal> NumberStyle::read(std::string_view text, int line) {
  if (given_) return parse_with_mark(text, *given_);
  const auto note = [&](Sighting& first) {
    if (first.line == 0) first = {line, std::string(text)};
  };
  const bool has_comma = text.contains(',');
  if (!has_comma && (point_.line > 0 || !text.contains('.'))) {
    if (const auto plain = parse_decimal(text)) return plain;
  }
  const auto with_point = parse_with_mark(text, '.');
  const auto with_comma = parse_with_mark(text, ',');
  if (with_point && with_comma) {
    if (has_comma) note(open_comma_);
    if (text.contains('.')) note(open_point_);
    return has_comma ? with_comma : with_point;
  }
  if (with_point) note(point_);
  if (with_comma) note(comma_);
  return with_point ? with_point : with_comma;
}

Result<void> NumberStyle::finish(std::vector<Message>& notes) const {
  const bool commas = comma_.line > 0 || open_comma_.line > 0;
  const bool points = point_.line > 0 || open_point_.line > 0;
  if (commas && (points || (comma_.line == 0 && !semicolons_))) {
    for (const Sighting* doubt : {&open_comma_, &open_point_, &comma_}) {
      if (doubt->line > 0) return fail("unclear-decimal", doubt->line, {doubt->text});
    }
  }
  if (commas || given_) {
    notes.push_back(message("read-decimal", 0, {given_ == '.' ? "point" : "comma"}));
  }
  return {};
}

}  // namespace pathlight
