#include <algorithm>

#include "core/limits.hpp"
#include "text/characters.hpp"
#include "text/formats.hpp"
#include "text/numbered_edges.hpp"

namespace pathlight {
namespace {

struct Banner {
  bool dense = false;
  bool pattern = false;
  bool symmetric = false;
};

Result<Banner> read_banner(std::string_view text) {
  if (!looks_like_matrix_market(text)) return fail("market-banner", 1);
  text = trimmed(text);
  std::string_view line = take_line(text);
  Banner banner;
  for (take_word(line); skip_separators(line), !line.empty();) {
    const std::string_view word = take_word(line);
    if (same_word(word, "array")) {
      banner.dense = true;
    } else if (same_word(word, "pattern")) {
      banner.pattern = true;
    } else if (same_word(word, "symmetric")) {
      banner.symmetric = true;
    } else if (std::ranges::none_of(
                   std::array{"matrix", "coordinate", "real", "double", "integer", "general"},
                   [&](const char* known) { return same_word(word, known); })) {
      return fail("market-kind", 1, {word});
    }
  }
  return banner;
}

bool next_entry(Rows& row) {
  while (row.next()) {
    if (!row[0].starts_with('%')) return true;
  }
  return false;
}

/// Column by column; a symmetric matrix starts each at the diagonal. A 0 is no edge.
Result<ReadGraph> read_dense(Rows& row, Vertex side, bool symmetric, const ReadOptions& reading) {
  EdgeBuilder edges(reading);
  for (Vertex to = 0; to < side; ++to) {
    for (Vertex from = symmetric ? to : 0; from < side; ++from) {
      if (!next_entry(row)) return fail("cut-short", row.line(), {"weight"});
      if (row.size() > 1) return fail("row-width", row.line(), {row.size(), 1});
      if (const auto value = parse_decimal(row[0]); value && value->digits == 0) continue;
      auto added = edges.add(from, to, row[0], row.line(), symmetric && reading.directed != true);
      if (added && symmetric && from != to && reading.directed == true) {
        added = edges.add(to, from, row[0], row.line());
      }
      if (!added) return pass_on(added);
    }
  }
  if (next_entry(row)) return fail("extra-input", row.line(), {row[0]});
  auto graph = edges.finish(side);
  if (graph) graph->first_number = 1;
  return graph;
}

Result<ReadGraph> read_sparse(Rows& row, Vertex side, Banner banner, const ReadOptions& reading) {
  auto declared = number_in(row, 2, "edge-count", limits::edges);
  if (!declared) return pass_on(declared);
  NumberedEdges edges(reading);
  edges.declare(side, *declared, row);
  const int width = banner.pattern ? 2 : 3;
  int last_line = row.line();
  for (; next_entry(row); last_line = row.line()) {
    if (row.size() != width) return fail("row-width", row.line(), {row.size(), width});
    const std::string_view weight = banner.pattern ? "1" : row[2];
    auto added = edges.add(row, 0, weight, banner.symmetric && reading.directed != true);
    if (added && banner.symmetric && reading.directed == true) {
      added = edges.add_reverse(weight, row.line());
    }
    if (!added) return pass_on(added);
  }
  return edges.finish(last_line);
}

}  // namespace

bool looks_like_matrix_market(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with("%%")) text.remove_prefix(1);
  return same_word(text.substr(0, 13), "%MatrixMarket");
}

Result<ReadGraph> read_matrix_market(std::string_view text, const ReadOptions& reading) {
  auto banner = read_banner(text);
  if (!banner) return pass_on(banner);
  Rows row(text, blank_separator);
  if (!next_entry(row)) return fail("cut-short", row.line(), {"vertex-count"});
  auto rows = number_in(row, 0, "vertex-count", limits::vertices);
  if (!rows) return pass_on(rows);
  auto columns = number_in(row, 1, "vertex-count", limits::vertices);
  if (!columns) return pass_on(columns);
  if (*rows != *columns) return fail("not-square", row.line(), {*rows, *columns});
  const auto side = static_cast<Vertex>(*rows);
  return banner->dense ? read_dense(row, side, banner->symmetric, reading)
                       : read_sparse(row, side, *banner, reading);
}

}  // namespace pathlight
