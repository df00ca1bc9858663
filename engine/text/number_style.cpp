#include "text/number_style.hpp"

#include "text/characters.hpp"

namespace pathlight {
namespace {

std::string_view singular(std::string_view unit) {
  return unit.size() > 2 && lower(unit.back()) == 's' ? unit.substr(0, unit.size() - 1) : unit;
}

}  // namespace

bool is_unit(std::string_view word) {
  std::string_view units =
      "km m cm mm mi mile meter metre kilometer kilometre ft min minute h hr hour s sec second ms "
      "day "
      "usd eur krw won $ € £ ¥ ₩ ㎞ 원 분 초 시간 일 미터 킬로미터";
  for (; !units.empty(); skip_separators(units)) {
    if (same_word(singular(word), take_word(units))) return true;
  }
  return false;
}

Measure measure_in(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t first = text.find_first_of(digits);
  if (first == std::string_view::npos) return {text};
  const std::size_t end = text.find_last_of(digits) + 1;
  if (const auto unit = trimmed(text.substr(end)); !unit.empty() && is_unit(unit))
    return {text.substr(0, end), unit};
  // Only a currency's sign stands in front: `m1` and `s2` are names.
  const std::string_view sign = trimmed(text.substr(0, first));
  const bool is_sign =
      !sign.empty() && (sign == "$" || (sign[0] & 0xF0) == 0xC0 || sign.starts_with("\xE2"));
  return is_sign && is_unit(sign) ? Measure{text.substr(first), sign} : Measure{text};
}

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
  if (parse_decimal(text)) return true;
  text = measure_in(text).number;
  return parse_with_mark(text, '.') || parse_with_mark(text, ',');
}

std::optional<Decimal> NumberStyle::read(std::string_view text, int line) {
  const auto [number, unit] = measure_in(text);
  const auto note = [line, written = text](Sighting& first) {
    if (first.line == 0) first = {line, std::string(written)};
  };
  if (!unit.empty()) note(unit_);
  if (!unit.empty() && !same_word(singular(unit), singular(measure_in(unit_.text).unit)))
    note(other_unit_);
  text = number;
  if (given_) return parse_with_mark(text, *given_);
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
  if (other_unit_.line > 0)
    return fail("mixed-units", other_unit_.line, {other_unit_.text, unit_.text});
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
