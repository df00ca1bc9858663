#pragma once

#include <string_view>

#include "text/edge_builder.hpp"
#include "text/first_rows.hpp"

/// Each format's reader, and the test by which it is recognised. By the time a reader runs, the
/// separator and the title of its `ReadOptions` are settled.
namespace pathlight {

inline Rows rows_of(std::string_view text, const ReadOptions& reading) {
  return Rows(text, reading.separator.value_or(any_separator), reading.skip.value_or(0));
}

inline std::vector<KeptRow> first_rows_of(std::string_view text, const ReadOptions& reading) {
  return first_rows(text, reading.separator.value_or(any_separator), reading.skip.value_or(0));
}

/// `u v [w]` with any labels, or a table with a header. A label alone on its line is a vertex.
Result<ReadGraph> read_edge_list(std::string_view text, const ReadOptions& reading);

/// `n m [s [t]]` on one line or several, m lines `u v [w]`, and perhaps a last line `s [t]`.
Result<ReadGraph> read_contest(std::string_view text, const ReadOptions& reading);

/// Some first rows can only be a header. Others are one only if the whole text agrees with them.
enum class Likeness : std::uint8_t { unlike, possible, certain };
Likeness likeness_to_contest(FirstRows rows);

Result<ReadGraph> read_matrix(std::string_view text, const ReadOptions& reading);
bool looks_like_matrix(FirstRows rows);

/// A `.gr` file, in which the lines of its `.co` file may stand too.
Result<ReadGraph> read_dimacs(std::string_view text, const ReadOptions& reading);
bool looks_like_dimacs(std::string_view text);

Result<ReadGraph> read_matrix_market(std::string_view text, const ReadOptions& reading);
bool looks_like_matrix_market(std::string_view text);

}  // namespace pathlight
