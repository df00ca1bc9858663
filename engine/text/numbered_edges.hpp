#pragma once

#include <optional>
#include <string_view>

#include "text/edge_builder.hpp"
#include "text/rows.hpp"

namespace pathlight {

/// A whole number from 0 to `high`. `what` names it in messages, as for `Scanner::number`.
Result<std::int64_t> number_in(const Rows& row, int index, std::string_view what,
                               std::int64_t high);

/// The edges of a format whose vertices are numbers and whose header says how many there are.
class NumberedEdges {
 public:
  explicit NumberedEdges(const ReadOptions& reading)
      : edges_(reading), first_(reading.first_number) {}

  /// Without this, any number of edges may come, and the highest vertex is the last.
  void declare(std::int64_t vertices, std::int64_t edges, const Rows& rest);
  [[nodiscard]] bool is_full() const { return read_ == declared_edges_; }

  /// A vertex as it is written. Its range is checked by `finish`, when the first number is known.
  Result<Vertex> vertex(std::string_view word, int line);

  /// Takes `u v` from `row[at]` on.
  Result<void> add(const Rows& row, int at, std::string_view weight, bool both_ways = false);
  /// Takes lines of `prefix u v w` for as long as nothing about them needs a closer look.
  void add_plain_lines(Rows& row, std::string_view prefix = {});
  /// One more edge that the text implies, and the header does not count.
  Result<void> add_reverse(std::string_view weight, int line);

  /// Numbers the vertices from 1, unless a 0 appears.
  Result<ReadGraph> finish(int last_line);

 private:
  EdgeBuilder edges_;
  std::optional<int> first_;
  std::int64_t declared_vertices_ = none;
  std::int64_t declared_edges_ = none;
  std::int64_t read_ = 0;
  Edge last_{};
  Vertex highest_ = none;
  /// Where a 0 first stands, and the number of vertices itself.
  int zero_line_ = 0;
  int top_line_ = 0;
};

}  // namespace pathlight
