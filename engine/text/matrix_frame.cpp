#include "text/matrix_frame.hpp"

#include <algorithm>
#include <array>

#include "text/characters.hpp"
#include "text/formats.hpp"

namespace pathlight {
namespace {

bool is_value(std::string_view cell) { return looks_numeric(cell) || is_gap_mark(cell); }

bool has_values_from(const KeptRow& row, int first) {
  return std::all_of(row.fields.begin() + std::min(first, row.size()), row.fields.end(), is_value);
}

/// Columns that are empty in every row, as when a table starts in a spreadsheet's column B.
int margin_of(FirstRows rows) {
  int margin = Rows::widest;
  for (const KeptRow& row : rows) {
    const auto filled = std::ranges::find_if_not(row.fields, &std::string::empty);
    margin = std::min(margin, static_cast<int>(filled - row.fields.begin()));
  }
  return margin;
}

int widest_of(FirstRows rows) { return std::ranges::max(rows, {}, &KeptRow::size).size(); }

/// Whether the rows start with the header's labels from `first` on.
bool labels_repeat(FirstRows rows, int margin, int first) {
  const int count = std::min(rows[0].size() - first, static_cast<int>(rows.size()) - 1);
  if (count < 2 || rows[1][margin] == rows[2][margin]) return false;
  const auto labels = std::span(rows[0].fields).subspan(first);
  for (int i = 1; i <= count; ++i) {
    if (column_of(labels, rows[i][margin]) == none) return false;
  }
  if (first == margin || !has_values_from(rows[0], margin)) return true;
  // A bare symmetric matrix also repeats its first row as its first column. Numbers are labels
  // only beside an empty corner, and where the diagonal is empty too, only if they count up.
  const bool count_up =
      parse_integer(labels[0]) <= 1 &&
      parse_integer(labels.back()) == parse_integer(labels[0]).value_or(0) + std::ssize(labels) - 1;
  return rows[0][margin].empty() && (!rows[1][first].empty() || count_up);
}

/// pandas writes `0,1,2` above a matrix that has no labels.
bool has_numbered_columns(FirstRows rows) {
  const int side = rows[0].size();
  if (side < 3 || std::ssize(rows) != side + 1) return false;
  for (int i = 0; i < side; ++i) {
    if (parse_integer(rows[0][i]) != i || rows[i + 1][i] != rows[1][0]) return false;
  }
  return true;
}

/// The same 0, -1 or gap mark all the way down.
bool has_plain_diagonal(FirstRows body, const MatrixFrame& frame) {
  const std::string_view first = body[0][frame.first_value];
  const auto number = parse_decimal(first);
  if (!is_gap_mark(first) && first != "-1" && (!number || number->digits != 0)) return false;
  for (int i = 1; i < std::min(frame.side, static_cast<int>(body.size())); ++i) {
    if (body[i][frame.first_value + i] != first) return false;
  }
  return true;
}

/// The matrix of one vertex, under an empty corner.
bool is_single_cell(FirstRows rows) {
  return rows.size() == 2 && rows[0].size() == 2 && rows[1].size() == 2 && rows[0][0].empty() &&
         rows[0][1] == rows[1][0];
}

/// Each row ends at its 0 on the diagonal.
bool is_lower_triangle(FirstRows body, const MatrixFrame& frame) {
  int width = frame.first_value;
  return has_plain_diagonal(body, frame) &&
         std::ranges::all_of(body, [&](const KeptRow& row) { return row.size() == ++width; });
}

}  // namespace

bool is_gap_mark(std::string_view cell) {
  if (cell.empty()) return true;
  if (is_digit(cell.front())) return false;
  constexpr auto marks = std::to_array<std::string_view>({"inf", "+inf", "infinity", "∞", "oo", "x",
                                                          "-", "\u2013", "\u2014", ".", "nan", "na",
                                                          "n/a", "none", "null", "무한", "무한대"});
  return std::ranges::any_of(marks, [&](std::string_view mark) { return same_word(cell, mark); });
}

int column_of(std::span<const std::string> labels, std::string_view label) {
  auto found = std::ranges::find(labels, label);
  if (found == labels.end()) {
    found =
        std::ranges::find_if(labels, [&](const auto& other) { return same_word(other, label); });
  }
  return found == labels.end() ? none : static_cast<int>(found - labels.begin());
}

MatrixFrame frame_of(FirstRows rows, std::optional<bool> header) {
  MatrixFrame frame;
  frame.counted = rows.size() > 1 && rows[0].size() == 1 && rows[0].is_integers() &&
                  rows[0][0] != "0" && rows[1].size() > 1 && !rows[0].has_cells;
  if (frame.counted) rows = rows.subspan(1);
  const int margin = margin_of(rows);
  const KeptRow& top = rows[0];
  const bool has_body = rows.size() > 1;

  // The corner above the row labels is a cell of its own, except between words.
  const bool is_triangle = has_body && rows.back().size() == top.size() + 1 && rows[1].size() == 2;
  const bool no_corner =
      has_body && !top.has_cells && (top.size() + 1 == rows[1].size() || is_triangle);
  const int corner_end = no_corner ? margin : margin + 1;
  const bool repeated = labels_repeat(rows, margin, corner_end);
  frame.column_labels =
      has_body && header.value_or(repeated || is_single_cell(rows) || has_numbered_columns(rows) ||
                                  !has_values_from(top, margin + 1));
  const FirstRows body = rows.subspan(frame.column_labels ? 1 : 0);
  frame.row_labels =
      (frame.column_labels && (repeated || no_corner || top[margin].empty())) ||
      std::ranges::any_of(body, [&](const auto& row) { return !is_value(row[margin]); });

  if (frame.column_labels) {
    frame.first_label = frame.row_labels ? corner_end : margin;
    frame.first_value = frame.row_labels ? margin + 1 : margin;
    frame.side = top.size() - frame.first_label;
    return frame;
  }
  // Blank cells at either end of the rows leave no trace, so the number of rows has a say.
  const int count = static_cast<int>(body.size());
  const int width = widest_of(body);
  const int padded = std::ranges::min(body, {}, &KeptRow::width).width;
  frame.first_value = frame.row_labels ? margin + 1 : std::clamp(width - count, 0, margin);
  frame.side = std::max(width - frame.first_value, std::min(count, padded - frame.first_value));
  return frame;
}

bool looks_like_matrix(FirstRows rows) {
  if (rows.size() < 2 || rows[0].has_arrow) return false;
  if (is_single_cell(rows)) return true;
  const MatrixFrame frame = frame_of(rows, std::nullopt);
  const FirstRows body = rows.subspan(frame.rows_above());
  const int count = static_cast<int>(body.size());
  // A stray word further down is for the reader to report.
  if (count < 2 || frame.side < 2 || !has_values_from(body[0], frame.first_value) ||
      body[0].size() > frame.first_value + frame.side) {
    return false;
  }
  if (frame.column_labels && frame.row_labels) {
    const KeptRow& header = rows[frame.rows_above() - 1];
    const auto labels = std::span(header.fields).subspan(frame.first_label);
    const auto has_column = [&](const KeptRow& row) {
      return column_of(labels, row[frame.first_value - 1]) != none;
    };
    // Beside an empty corner, one match is enough for a misspelt label to be reported.
    if (frame.first_label > 0 && header[frame.first_label - 1].empty()) {
      return count == frame.side || std::ranges::any_of(body, has_column);
    }
    return has_column(body[0]) && has_column(body[1]) &&
           (frame.side > 2 || (count == 2 && body[0][0] != body[1][0]));
  }
  if (count == frame.side && count > 2 && is_lower_triangle(body, frame)) return true;
  // Rows of two or three are edges, unless more speaks for a matrix than its being square.
  const bool plain = has_plain_diagonal(body, frame);
  const bool has_marks = std::ranges::any_of(body, [](const KeptRow& row) {
    return std::ranges::any_of(
        row.fields, [](const auto& cell) { return same_word(cell, "inf") || cell == "∞"; });
  });
  // No edge list has an infinite weight.
  if (has_marks && !frame.row_labels && frame.side > 2 && count <= frame.side + 1) return true;
  if (frame.first_value + frame.side > 3 && (!frame.row_labels || frame.side > 2)) {
    return count == frame.side || (plain && count <= frame.side + 1);
  }
  const bool full = std::ranges::all_of(body, [&](const KeptRow& row) {
    return row.has_cells || row.size() == frame.first_value + frame.side;
  });
  const bool announced = frame.counted && parse_integer(rows[0][0]) == count;
  return count == frame.side && full && !frame.row_labels &&
         (announced || (plain && (count == 3 || has_marks || frame.column_labels)));
}

}  // namespace pathlight
