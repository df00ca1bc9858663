#include "text/columns.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/decimal.hpp"
#include "text/number_style.hpp"

namespace pathlight {
namespace {

// Best first. A name of four bytes or more also matches as the start of a title (`source_id`).
constexpr std::string_view from_names =
    "source from src origin start tail u node1 vertex1 출발 시작 기점";
constexpr std::string_view to_names =
    "target to tonode toid dst dest end endnode head v node2 vertex2 도착 끝 종점 목적";
constexpr std::string_view weight_names =
    "weight cost dist length w time duration km price value 가중치 거리 비용 길이 시간 요금";
constexpr std::string_view other_names = "id key index no label name type kind year date 번호";

/// Lower case, without punctuation.
std::string simplified(std::string_view title) {
  std::string simple;
  for (const char c : title) {
    const char small = lower(c);
    if (is_digit(c) || (small >= 'a' && small <= 'z') || (c & 0x80) != 0) simple += small;
  }
  return simple;
}

bool goes_by(std::string_view title, std::string_view name) {
  const std::string simple = simplified(title);
  if (name.size() >= 4) return simple.starts_with(name);
  return simple == name || same_word(title.substr(0, title.find_first_of(" _-(")), name);
}

int column_named(const KeptRow& header, std::string_view names) {
  for (; !names.empty(); skip_separators(names)) {
    const std::string_view name = take_word(names);
    for (int column = 0; column < header.size(); ++column) {
      if (goes_by(header[column], name)) return column;
    }
  }
  return none;
}

bool is_numeric_column(FirstRows rows, int column) {
  return std::ranges::any_of(rows, [&](const auto& row) { return looks_numeric(row[column]); }) &&
         std::ranges::all_of(rows, [&](const KeptRow& row) {
           return row[column].empty() || looks_numeric(row[column]);
         });
}

/// A column that the user asked for, by its title or its number.
Result<int> column_asked(const KeptRow& titles, const std::string& wanted) {
  const auto found = std::ranges::find_if(
      titles.fields, [&](const auto& title) { return same_word(title, wanted); });
  if (found != titles.fields.end()) return static_cast<int>(found - titles.fields.begin());
  const auto number = parse_integer(wanted);
  if (number && *number >= 1 && *number <= titles.size()) return static_cast<int>(*number) - 1;
  return fail("unknown-column", titles.line, {wanted, titles.size()});
}

/// The first column with a title that has no other use.
int spare_column(const KeptRow& titles, const Columns& taken, FirstRows must_be_numeric = {}) {
  for (int column = 0; column < titles.size(); ++column) {
    const bool used = column == taken.from || column == taken.to || column == taken.weight;
    const bool other = column_named({.fields = {titles.fields[column]}}, other_names) != none;
    if (used || titles[column].empty() || (other && titles.filled() > 2)) continue;
    if (must_be_numeric.empty() || is_numeric_column(must_be_numeric, column)) return column;
  }
  return none;
}

/// The first of two neighbours such as `station1` and `station2`.
int first_of_pair(const KeptRow& titles) {
  for (int column = 0; column + 1 < titles.size(); ++column) {
    const std::string_view title = titles[column];
    if (title.ends_with('1') &&
        titles[column + 1] == std::string(title, 0, title.size() - 1) + "2") {
      return column;
    }
  }
  return none;
}

/// pandas prints its row numbers under no title.
bool has_untitled_index(FirstRows rows) {
  return rows.size() > 1 && std::ranges::all_of(rows.subspan(1), [&](const KeptRow& row) {
           return !row.has_cells && row.size() == rows[0].size() + 1 && parse_integer(row[0]);
         });
}

void find_by_title(const KeptRow& titles, Columns& columns) {
  columns.from = column_named(titles, from_names);
  columns.to = column_named(titles, to_names);
  columns.weight = column_named(titles, weight_names);
  columns.kind = column_named(titles, "type");
  if (const int first = first_of_pair(titles); first != none && columns.to == none) {
    columns.from = first;
    columns.to = first + 1;
  }
}

/// Gives `column` to `role`, which no other role then keeps.
void assign(int column, int& role, Columns& columns) {
  for (int* other : {&columns.from, &columns.to, &columns.weight}) {
    if (*other == column) *other = none;
  }
  role = column;
}

void note_columns(const KeptRow& titles, const Columns& columns, std::vector<Message>& notes) {
  const auto title = [&](int column) { return column == none ? "none" : titles.fields[column]; };
  for (Message note :
       {message("read-from", 0, {title(columns.from)}), message("read-to", 0, {title(columns.to)}),
        message("read-weight", 0, {title(columns.weight)})}) {
    for (const std::string& choice : titles.fields) {
      if (!choice.empty()) note.values.push_back(choice);
    }
    notes.push_back(std::move(note));
  }
}

}  // namespace

bool first_row_recurs(FirstRows rows) {
  return std::ranges::any_of(rows.subspan(1), [&](const KeptRow& row) {
    return std::ranges::any_of(
        std::span(rows[0].fields).first(std::min(rows[0].size(), 2)),
        [&](const auto& name) { return !name.empty() && (name == row[0] || name == row[1]); });
  });
}

bool names_both_ends(FirstRows rows) {
  if (rows.empty() || rows[0].has_number()) return false;
  const bool from = column_named(rows[0], from_names) != none;
  const bool to = column_named(rows[0], to_names) != none;
  // With one end and the weight, it is a table that has lost a column, and must be refused as one.
  const bool maimed =
      (from || to) && rows[0].size() == 2 && column_named(rows[0], weight_names) == 1;
  if ((!from || !to) && !maimed) return false;
  // `u v` and `start end` are also edges.
  return rows[0].size() > 2 || (rows.size() > 1 && !first_row_recurs(rows));
}

bool starts_with_header(FirstRows rows) {
  if (names_both_ends(rows)) return true;
  if (rows.size() < 2 || rows[0].filled() < 3 || rows[0].has_number()) return false;
  // A first edge with a mistyped weight is no header.
  const std::string_view last = rows[0].fields.back();
  if (last.empty() || is_digit(last.front()) || last.front() == '{') return false;
  return rows[0].size() == rows[1].size() && rows[0].has_cells == rows[1].has_cells &&
         rows[1].has_number() && !first_row_recurs(rows);
}

Result<Columns> choose_columns(FirstRows rows, bool header, const ReadOptions& reading,
                               std::vector<Message>& notes) {
  const bool asked = !reading.from.empty() || !reading.to.empty() || !reading.weight.empty();
  if (rows.empty() || (!header && !asked)) return Columns{};
  KeptRow titles = rows[0];
  if (header && has_untitled_index(rows)) titles.fields.insert(titles.fields.begin(), "");
  Columns columns{.from = none, .to = none, .weight = none, .width = titles.size()};
  if (header) {
    find_by_title(titles, columns);
  } else {
    for (int i = 0; i < titles.size(); ++i) titles.fields[i] = std::to_string(i + 1);
  }

  const bool unweighted = same_word(reading.weight, "none");
  if (unweighted) columns.weight = none;
  for (const auto& [wanted, column] :
       {std::pair(reading.from, &columns.from), std::pair(reading.to, &columns.to),
        std::pair(unweighted ? std::string() : reading.weight, &columns.weight)}) {
    if (wanted.empty()) continue;
    auto found = column_asked(titles, wanted);
    if (!found) return pass_on(found);
    assign(*found, *column, columns);
  }

  if (columns.from == none) columns.from = spare_column(titles, columns);
  if (columns.to == none) columns.to = spare_column(titles, columns);
  if (columns.from == none || columns.to == none) return fail("no-end-columns", titles.line);
  if (columns.weight == none && !unweighted) {
    columns.weight = spare_column(titles, columns, rows.subspan(header && rows.size() > 1 ? 1 : 0));
  }
  note_columns(titles, columns, notes);
  return columns;
}

}  // namespace pathlight
