#include <cmath>

#include "core/limits.hpp"
#include "text/characters.hpp"
#include "text/formats.hpp"
#include "text/numbered_edges.hpp"

namespace pathlight {
namespace {

std::optional<double> coordinate(std::string_view word) {
  const auto number = parse_decimal(word);
  if (!number || std::abs(number->exponent) > 30) return std::nullopt;
  auto value = static_cast<double>(number->digits);
  for (int i = 0; i < std::abs(number->exponent); ++i) {
    value = number->exponent > 0 ? value * 10 : value / 10;
  }
  return number->negative ? -value : value;
}

class DimacsReader {
 public:
  explicit DimacsReader(const ReadOptions& reading) : edges_(reading) {}

  Result<void> read(const Rows& row) {
    switch (row[0].size() == 1 ? lower(row[0][0]) : '?') {
      case 'c':
        return {};
      case 'p':
        return same_word(row[1], "aux") ? Result<void>() : read_counts(row);
      case 'a':
        has_edges_ = true;
        if (row.size() != 4) return fail("dimacs-line", row.line());
        return edges_.add(row, 1, row[3]);
      case 'e':
        has_edges_ = true;
        if (row.size() != 3 && row.size() != 4) return fail("dimacs-line", row.line());
        return edges_.add(row, 1, row.size() == 4 ? row[3] : "1", true);
      case 'v':
        return read_position(row);
      default:
        return fail("dimacs-line", row.line());
    }
  }

  void read_plain_arcs(Rows& row) { edges_.add_plain_lines(row, "a "); }

  Result<ReadGraph> finish(int last_line) {
    if (!has_counts_ && !has_edges_ && !sites_.empty()) return fail("only-coordinates");
    auto graph = edges_.finish(last_line);
    if (!graph || sites_.empty()) return graph;
    const Vertex count = graph->list.vertex_count;
    std::vector<bool> placed(count);
    graph->list.positions.resize(count);
    for (const Site& site : sites_) {
      const std::int64_t vertex = site.number - graph->first_number;
      if (vertex < 0 || vertex >= count) return fail("stray-coordinates", site.line, {site.number});
      graph->list.positions[vertex] = site.position;
      placed[vertex] = true;
    }
    for (Vertex vertex = 0; vertex < count; ++vertex) {
      if (!placed[vertex]) return fail("missing-coordinates", 0, {vertex + graph->first_number});
    }
    return graph;
  }

 private:
  struct Site {
    Vertex number;
    int line;
    Position position;
  };

  Result<void> read_counts(const Rows& row) {
    if (has_counts_ || has_edges_) return fail("repeated-header", row.line());
    auto vertices = number_in(row, 2, "vertex-count", limits::vertices);
    if (!vertices) return pass_on(vertices);
    auto edges = number_in(row, 3, "edge-count", limits::edges);
    if (!edges) return pass_on(edges);
    has_counts_ = true;
    edges_.declare(*vertices, *edges, row);
    return {};
  }

  Result<void> read_position(const Rows& row) {
    const auto number = parse_integer(row[1]);
    const auto x = coordinate(row[2]);
    const auto y = coordinate(row[3]);
    if (row.size() != 4 || !number || !x || !y) return fail("bad-coordinates", row.line());
    if (*number < 0 || *number > limits::vertices || std::ssize(sites_) == limits::vertices) {
      return fail("stray-coordinates", row.line(), {row[1]});
    }
    sites_.push_back({static_cast<Vertex>(*number), row.line(), {*x, *y}});
    return {};
  }

  NumberedEdges edges_;
  bool has_counts_ = false;
  bool has_edges_ = false;
  std::vector<Site> sites_;
};

}  // namespace

Result<ReadGraph> read_dimacs(std::string_view text, const ReadOptions& reading) {
  DimacsReader reader(reading);
  int last_line = 1;
  for (Rows row(text, blank_separator, reading.skip.value_or(0)); row.next();) {
    if (auto read = reader.read(row); !read) return pass_on(read);
    if (!same_word(row[0], "a") && !same_word(row[0], "e")) continue;
    reader.read_plain_arcs(row);
    last_line = row.line();
  }
  return reader.finish(last_line);
}

bool looks_like_dimacs(std::string_view text) {
  int arcs = 0;
  for (const KeptRow& row : first_rows(text, blank_separator, 0)) {
    if (same_word(row[0], "c")) continue;
    if (same_word(row[0], "p") && row.size() >= 4) return !looks_numeric(row[1]);
    // Some files have arcs and nothing else.
    const bool numbered = row.size() == 4 && parse_integer(row[1]);
    if (!numbered || (!same_word(row[0], "a") && !same_word(row[0], "v"))) break;
    if (++arcs == 2) return true;
  }
  return false;
}

}  // namespace pathlight
