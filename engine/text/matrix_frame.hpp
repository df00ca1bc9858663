#pragma once

#include <optional>
#include <string_view>

#include "text/first_rows.hpp"

namespace pathlight {

/// A blank, `INF`, `∞` and the like: no edge in any matrix.
bool is_gap_mark(std::string_view cell);

/// The column of a row's label, in another letter case if need be; or `none`.
int column_of(std::span<const std::string> labels, std::string_view label);

/// What stands around a matrix's numbers.
struct MatrixFrame {
  /// A first line that gives only the number of vertices.
  bool counted = false;
  bool column_labels = false;
  bool row_labels = false;
  /// Where the labels start in the header, and the numbers in each row.
  int first_label = 0;
  int first_value = 0;
  int side = 0;

  [[nodiscard]] int rows_above() const { return (counted ? 1 : 0) + (column_labels ? 1 : 0); }
};

/// `rows` must not be empty. `header` overrules the guess about column labels.
MatrixFrame frame_of(FirstRows rows, std::optional<bool> header);

}  // namespace pathlight
