#include "text/first_rows.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/decimal.hpp"
#include "text/number_style.hpp"

namespace pathlight {
namespace {

constexpr std::size_t sample_bytes = 256'000;

bool holds_separator(std::string_view cell) {
  if (looks_numeric(cell) || cell.starts_with('{')) return false;
  return take_word(cell), !cell.empty();
}

bool is_plain_list(std::string_view text, char separator, int skipped_lines) {
  return std::ranges::all_of(first_rows(text, separator, skipped_lines), [](const KeptRow& row) {
    return row.size() < 3 || row.is_weighted_edge();
  });
}

/// Whether `delimiter` divides every row below the title, and the line before the first of them.
std::optional<int> rows_keep_to(FirstRows rows) {
  const auto is_divided = [](const KeptRow& row) { return row.has_cells && row.size() > 1; };
  const auto first = std::ranges::find_if(rows, is_divided);
  if (first == rows.end()) return std::nullopt;
  const auto is_words = [](const KeptRow& row) { return !row.has_cells && row.size() > 1; };
  if (std::any_of(first, rows.end(), is_words)) return std::nullopt;
  return first->line - 1;
}

}  // namespace

int KeptRow::filled() const { return size() - static_cast<int>(std::ranges::count(fields, "")); }

bool KeptRow::has_number() const { return std::ranges::any_of(fields, looks_numeric); }

bool KeptRow::is_integers() const {
  return std::ranges::all_of(fields, [](const auto& field) { return !!parse_integer(field); });
}

bool KeptRow::is_weighted_edge() const {
  return filled() == 3 && (looks_numeric(fields.back()) || fields.back().starts_with('{'));
}

std::vector<KeptRow> first_rows(std::string_view text, char separator, int skipped_lines) {
  const bool whole = text.size() <= sample_bytes;
  std::vector<KeptRow> rows;
  for (Rows row(text.substr(0, sample_bytes), separator, skipped_lines); row.next();) {
    rows.push_back({row.line(),
                    row.has_cells(),
                    row.arrow() != Arrow::absent,
                    {row.fields().begin(), row.fields().end()},
                    row.width(),
                    row.has_quotes()});
    if (std::ssize(rows) == most_first_rows) return rows;
  }
  if (!whole && rows.size() > 1) rows.pop_back();
  return rows;
}

char guess_separator(std::string_view text, int skipped_lines) {
  for (const char delimiter : {'\t', ';', ',', '|'}) {
    if (!text.substr(0, sample_bytes).contains(delimiter)) continue;
    const std::vector<KeptRow> rows = first_rows(text, delimiter, skipped_lines);
    const auto top = rows_keep_to(rows);
    if (!top) continue;
    // Only a table has an empty corner.
    if (rows[0].has_cells && rows[0][0].empty()) return delimiter;
    const bool has_phrases = std::ranges::any_of(rows, [&](const KeptRow& row) {
      return row.line > *top && std::ranges::any_of(row.fields, holds_separator);
    });
    // Cells with several words in them are names only if the words make no sense by themselves.
    // Between words, the `#` of `Gate #1` would cut the row short.
    const bool has_hashes = std::ranges::any_of(rows, [](const KeptRow& row) {
      return row.is_weighted_edge() && (row[0].contains('#') || row[1].contains('#'));
    });
    if (has_phrases && !has_hashes && is_plain_list(text, any_separator, *top))
      return any_separator;
    if (has_phrases && delimiter == ',' && rows.back().size() == 2 &&
        looks_numeric(rows.back()[1]) && is_plain_list(text, blank_separator, *top)) {
      break;
    }
    return delimiter;
  }
  // `A B 1,5`: every comma lies inside a weight.
  bool decimal_comma = false;
  for (const KeptRow& row : first_rows(text, blank_separator, skipped_lines)) {
    for (int i = 0; i < row.size(); ++i) {
      if (row[i].find_first_of(",;") == std::string_view::npos) continue;
      if (row.size() < 3 || !looks_numeric(row[i]) || row[i].ends_with(',')) return any_separator;
      decimal_comma = true;
    }
  }
  return decimal_comma ? blank_separator : any_separator;
}

std::string_view separator_name(char separator) {
  switch (separator) {
    case ',':
      return "comma";
    case ';':
      return "semicolon";
    case '\t':
      return "tab";
    case '|':
      return "bar";
    case blank_separator:
      return "space";
    default:
      return "any";
  }
}

}  // namespace pathlight
