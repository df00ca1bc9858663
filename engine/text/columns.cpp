#include "text/columns.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/decimal.hpp"
#include "text/number_style.hpp"
#include "text/titles.hpp"

namespace pathlight {
namespace {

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

bool is_taken(int column, const Columns& taken) {
  return column == taken.from || column == taken.to || column == taken.weight;
}

/// How many rows end at a value with which some row starts. The two ends of edges share vertices.
std::ptrdiff_t overlap(FirstRows body, int from, int to) {
  return std::ranges::count_if(body, [&](const KeptRow& row) {
    return !row[to].empty() && row[to] != row[from] &&
           std::ranges::any_of(body, [&](const KeptRow& other) { return other[from] == row[to]; });
  });
}

/// Where no title names an end: the first two spare columns, unless only two others share values.
void find_ends(const KeptRow& titles, FirstRows body, Columns& columns) {
  std::vector<int> spare;
  for (int column = 0; column < titles.size(); ++column) {
    const bool could_be = could_be_an_end(titles[column]) || titles.filled() == 2;
    if (!is_taken(column, columns) && !titles[column].empty() && could_be) spare.push_back(column);
  }
  // An id or a name is an end only for want of others.
  std::vector<int> first = spare;
  std::erase_if(first, [&](int column) { return meaning_of(titles[column]) == Meaning::other; });
  const int missing = (columns.from == none ? 1 : 0) + (columns.to == none ? 1 : 0);
  if (std::ssize(first) < missing && titles.filled() <= 3) first = spare;
  const bool is_found = std::ssize(first) >= missing;
  if (is_found && columns.to == none) columns.to = first[missing - 1];
  if (is_found && columns.from == none) columns.from = first[0];
  if (missing < 2 || (is_found && overlap(body, columns.from, columns.to) > 0)) return;

  std::ptrdiff_t most = 0;
  for (std::size_t at = 1; at < spare.size() && titles.filled() > 3; ++at) {
    const std::ptrdiff_t shared = overlap(body, spare[at - 1], spare[at]);
    if (shared <= most) continue;
    most = shared;
    columns.from = spare[at - 1];
    columns.to = spare[at];
  }
}

/// Takes the likeliest of the spare columns of numbers, and notes one that is just as likely.
void find_weight(const KeptRow& titles, FirstRows body, Columns& columns,
                 std::vector<Message>& notes) {
  std::vector<std::string> numeric = titles.fields;
  for (int column = 0; column < titles.size(); ++column) {
    // A column that is named as the weight is one, and a word in it is an error to report.
    const bool named =
        meaning_of(titles[column]) == Meaning::weight &&
        std::ranges::any_of(body, [&](const auto& row) { return looks_numeric(row[column]); });
    if (is_taken(column, columns) || !(named || is_numeric_column(body, column)))
      numeric[column].clear();
  }
  const std::vector<int> likely = likely_weights(numeric);
  if (!likely.empty()) columns.weight = likely[0];
  if (likely.size() > 1) notes.push_back(message("rival-weight", 0, {titles[likely[1]]}));
}

/// The first of two neighbours such as `station1` and `station2`.
int first_of_pair(const KeptRow& titles) {
  for (int column = 0; column + 1 < titles.size(); ++column) {
    const std::string_view title = titles[column];
    for (const std::string_view endings : {"12", "ab", "AB"}) {
      if (title.ends_with(endings[0]) &&
          titles[column + 1] == std::string(title, 0, title.size() - 1) + endings[1])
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
  columns.from = column_meaning(titles.fields, Meaning::from);
  columns.to = column_meaning(titles.fields, Meaning::to);
  columns.weight = usual_column(titles.fields, Meaning::weight);
  for (int column = titles.size() - 1; column >= 0; --column) {
    if (same_word(titles[column], "type")) columns.kind = column;
  }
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
  // A title such as `Distances from Seoul to Busan` holds both words too, but between blanks.
  const auto find = rows[0].has_cells ? column_meaning : usual_column;
  const bool from = find(rows[0].fields, Meaning::from) != none;
  const bool to = find(rows[0].fields, Meaning::to) != none;
  // With one end and the weight, it is a table that has lost a column, and must be refused as one.
  const bool maimed =
      (from || to) && rows[0].size() == 2 && usual_column(rows[0].fields, Meaning::weight) == 1;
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

  const FirstRows body = rows.subspan(header && rows.size() > 1 ? 1 : 0);
  find_ends(titles, body, columns);
  if (columns.from == none || columns.to == none) return fail("no-end-columns", titles.line);
  if (columns.weight == none && !unweighted) find_weight(titles, body, columns, notes);
  note_columns(titles, columns, notes);
  return columns;
}

}  // namespace pathlight
