#include <algorithm>

#include "core/limits.hpp"
#include "text/formats.hpp"
#include "text/numbered_edges.hpp"

namespace pathlight {
namespace {

class ContestReader {
 public:
  ContestReader(std::string_view text, const ReadOptions& reading)
      : row_(rows_of(text, reading)), edges_(reading) {}

  Result<ReadGraph> read() {
    if (auto header = read_header(); !header) return pass_on(header);
    int width = 0;
    int unweighted = 0;
    int first_unweighted = 0;
    for (; more_ && !edges_.is_full(); advance()) {
      if (auto added = read_edge(); !added) return pass_on(added);
      width = std::max(width, row_.size());
      if (row_.size() == 2 && unweighted++ == 0) first_unweighted = row_.line();
      if (width == 3) edges_.add_plain_lines(row_);
    }
    if (width == 3 && unweighted == 1 && first_unweighted == last_line_) {
      return fail("line-cut-short", last_line_, {"weight"});
    }
    if (more_ && ends_.empty() && row_.size() < width) {
      if (auto read = read_ends(0); !read) return pass_on(read);
    }
    if (more_) return fail("extra-edges", row_.line(), {declared_});

    auto graph = edges_.finish(last_line_);
    if (!graph) return graph;
    graph->notes.push_back(
        message("counts-header", header_line_, {graph->list.vertex_count, declared_}));
    if (width == 3 && unweighted > 0) {
      graph->notes.push_back(message("missing-weight", first_unweighted, {unweighted}));
    }
    if (!ends_.empty()) {
      graph->source = ends_[0] - graph->first_number;
      graph->notes.push_back(message("source-given", ends_line_, {ends_[0]}));
    }
    if (ends_.size() > 1) {
      graph->target = ends_[1] - graph->first_number;
      graph->notes.push_back(message("target-given", ends_line_, {ends_[1]}));
    }
    return graph;
  }

 private:
  void advance() {
    if (more_) last_line_ = row_.line();
    more_ = row_.next();
    row_.close_gaps();
  }

  Result<void> read_header() {
    advance();
    if (!more_ || row_.size() > 4 || (row_.size() != 2 && !parse_integer(row_[0]))) {
      return fail("contest-header", std::max(row_.line(), 1));
    }
    auto vertices = number_in(row_, 0, "vertex-count", limits::vertices);
    if (!vertices) return pass_on(vertices);
    header_line_ = row_.line();
    int at = 1;
    if (row_.size() == 1) {
      advance();
      if (!more_ || row_.size() > 2) return fail("contest-header", last_line_);
      at = 0;
    }
    auto edges = number_in(row_, at, "edge-count", limits::edges);
    if (!edges) return pass_on(edges);
    declared_ = *edges;
    edges_.declare(*vertices, declared_, row_);
    auto read = read_ends(at + 1);
    while (read && more_ && row_.size() == 1 && ends_.size() < 2) read = read_ends(0);
    return read;
  }

  /// The rest of the row is the source, and then the target.
  Result<void> read_ends(int at) {
    for (; at < row_.size(); ++at) {
      auto end = edges_.vertex(row_[at], row_.line());
      if (!end) return pass_on(end);
      ends_.push_back(*end);
      ends_line_ = row_.line();
    }
    advance();
    return {};
  }

  Result<void> read_edge() {
    if (row_.has_open_quote()) return fail("open-quote", row_.line());
    if (row_.size() < 2 || row_.size() > 3) return fail("field-count", row_.line(), {row_.size()});
    if (row_.has_gap() && row_.size() < 3) return fail("empty-label", row_.line());
    if (row_.arrow() > Arrow::forward) return fail("misplaced-arrow", row_.line());
    return edges_.add(row_, 0, row_.size() > 2 ? row_[2] : "1");
  }

  Rows row_;
  NumberedEdges edges_;
  bool more_ = false;
  int header_line_ = 0;
  int last_line_ = 1;
  std::int64_t declared_ = 0;
  std::vector<Vertex> ends_;
  int ends_line_ = 0;
};

bool is_numbered_edge(const KeptRow& row) {
  return row.size() == 3 && parse_integer(row[0]) && parse_integer(row[1]);
}

}  // namespace

Result<ReadGraph> read_contest(std::string_view text, const ReadOptions& reading) {
  return ContestReader(text, reading).read();
}

Likeness likeness_to_contest(FirstRows rows) {
  if (rows.empty() || rows[0].size() > 4 || rows[0].has_arrow || !rows[0].is_integers()) {
    return Likeness::unlike;
  }
  std::size_t body = 1;
  while (body < std::min<std::size_t>(rows.size(), 3) && rows[body].size() == 1) ++body;
  if (body == rows.size() || !is_numbered_edge(rows[body]) || rows[0].size() == 3) {
    return Likeness::possible;
  }
  if (rows[0].size() > 1) return Likeness::certain;
  // Numbers alone on their lines may also be vertices of an edge list, which name them in order.
  const auto count = parse_integer(rows[0][0]);
  const bool holds_edge =
      count >= std::max(parse_integer(rows[body][0]), parse_integer(rows[body][1]));
  return body > 1 && count > 1 && holds_edge ? Likeness::certain : Likeness::possible;
}

}  // namespace pathlight
