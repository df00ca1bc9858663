#pragma once

#include <string>
#include <vector>

#include "core/message.hpp"
#include "core/types.hpp"
#include "text/first_rows.hpp"

namespace pathlight {

/// Where an edge's parts stand in a row.
struct Columns {
  int from = 0;
  int to = 1;
  int weight = 2;
  /// Gephi's column that says `Directed` or `Undirected`.
  int kind = none;
  /// The header's width, or 0 where rows are simply `u v [w]`.
  int width = 0;
};

/// Whether the first row holds names that tables give to an edge's two ends.
bool names_both_ends(FirstRows rows);

/// Whether the first row is a header, by its names or by the numbers under it.
bool starts_with_header(FirstRows rows);

/// Whether a field of the first row is one of the first two of a later row.
bool first_row_recurs(FirstRows rows);

/// Follows the user, then the header's names, then the order. `rows` start with the header if any.
Result<Columns> choose_columns(FirstRows rows, bool header, const ReadOptions& reading,
                               std::vector<Message>& notes);

}  // namespace pathlight
