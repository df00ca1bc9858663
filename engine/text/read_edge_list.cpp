#include <algorithm>

#include "core/limits.hpp"
#include "text/characters.hpp"
#include "text/columns.hpp"
#include "text/formats.hpp"
#include "text/labels.hpp"

namespace pathlight {
namespace {

struct EdgeText {
  std::string_view from;
  /// Empty for a vertex alone.
  std::string_view to;
  /// Empty where none is given.
  std::string_view weight;
  bool both_ways = false;
};

/// The weight among NetworkX's attributes: `{'weight': 3}` or `{'weight': np.float64(3.0)}`.
std::string_view weight_attribute(std::string_view attributes) {
  // Left whole, a line that was cut short fails as a weight.
  if (!attributes.contains('}')) return attributes;
  for (const std::string_view key : {"weight", "cost", "distance", "length"}) {
    for (const char quote : {'\'', '"'}) {
      const std::size_t at = attributes.find(quote + std::string(key) + quote);
      if (at == std::string_view::npos) continue;
      std::string_view value = attributes.substr(at + key.size() + 2);
      value = value.substr(0, value.find_first_of(",})"));
      return trimmed(value.substr(value.find_last_of(":(") + 1));
    }
  }
  return {};
}

/// `a -> b: 4`, `a -> b (4)` and `a -> b [4]`.
void strip_punctuation(EdgeText& edge) {
  if (edge.to.size() > 1 && edge.to.ends_with(':')) edge.to.remove_suffix(1);
  if ((edge.weight.starts_with('(') && edge.weight.ends_with(')')) ||
      (edge.weight.starts_with('[') && edge.weight.ends_with(']'))) {
    edge.weight = edge.weight.substr(1, edge.weight.size() - 2);
  }
}

Result<EdgeText> plain_edge(Rows& row) {
  row.close_gaps();
  if (row.arrow() == Arrow::misplaced || (row.arrow() != Arrow::absent && row.size() < 2)) {
    return fail("misplaced-arrow", row.line());
  }
  // `a - b 4` and `a -> b : 4` have a word that is only punctuation.
  const bool dash = (row.size() == 4 || (row.size() == 3 && !looks_numeric(row[2]))) &&
                    (row[1] == "-" || row[1] == "\u2013" || row[1] == "\u2014");
  const bool colon = row.size() == 4 && (row[2] == ":" || row[2] == "=");
  if (row.size() > 3 && !dash && !colon) return fail("field-count", row.line(), {row.size()});
  // With a cell left empty and fewer than three filled, a weight could pass for a vertex.
  if ((row.has_gap() && row.size() < 3) || row[0].empty() || (row.size() > 1 && row[1].empty())) {
    return fail("empty-label", row.line());
  }
  EdgeText edge{row[0], row[dash ? 2 : 1], row[dash || colon ? 3 : 2],
                dash || row.arrow() == Arrow::both};
  if (row.arrow() != Arrow::absent || dash) strip_punctuation(edge);
  if (row.arrow() == Arrow::backward) std::swap(edge.from, edge.to);
  return edge;
}

/// `A-B 4`, if it is that.
std::optional<EdgeText> hyphenated(std::string_view ends, std::string_view weight) {
  if (ends.ends_with(':')) ends.remove_suffix(1);
  const std::size_t hyphen = ends.find('-');
  const bool inside = hyphen != std::string_view::npos && hyphen > 0 && hyphen + 1 < ends.size();
  if (!inside || hyphen != ends.rfind('-') || !looks_numeric(weight)) return std::nullopt;
  return EdgeText{ends.substr(0, hyphen), ends.substr(hyphen + 1), weight, true};
}

Result<EdgeText> hyphenated_edge(Rows& row) {
  const auto edge = row.size() == 2 ? hyphenated(row[0], row[1]) : std::nullopt;
  return edge ? *edge : plain_edge(row);
}

Result<EdgeText> table_edge(const Rows& row, const Columns& columns) {
  // Between words, an empty cell cannot be told from a missing one.
  if (row.size() > columns.width || (!row.has_cells() && row.size() < columns.width - 1)) {
    return fail("row-width", row.line(), {row.size(), columns.width});
  }
  const auto cell = [&](int column) { return column == none ? std::string_view() : row[column]; };
  if (cell(columns.from).empty() || cell(columns.to).empty())
    return fail("empty-label", row.line());
  return EdgeText{cell(columns.from), cell(columns.to), cell(columns.weight),
                  same_word(cell(columns.kind), "undirected")};
}

class EdgeListReader {
 public:
  /// SNAP's files say in their first comment whether they are directed.
  EdgeListReader(std::string_view text, const ReadOptions& reading)
      : edges_(reading), both_ways_(trimmed(text).starts_with("# Undirected graph")) {}

  Result<void> add(EdgeText edge, int line) {
    const Vertex from = labels_.intern(edge.from);
    const Vertex to = edge.to.empty() ? none : labels_.intern(edge.to);
    if (labels_.size() > limits::vertices)
      return fail("too-many-vertices", line, {limits::vertices});
    if (to == none) return {};
    const bool has_attributes = edge.weight.starts_with('{');
    if (has_attributes && edge.weight != "{}") weighted_ = true;
    if (has_attributes) edge.weight = weight_attribute(edge.weight);
    if (!edge.weight.empty()) {
      weighted_ = true;
    } else if (unweighted_++ == 0) {
      first_unweighted_ = line;
    }
    return edges_.add(from, to, edge.weight.empty() ? "1" : edge.weight, line,
                      both_ways_ || edge.both_ways);
  }

  Result<ReadGraph> finish(std::vector<Message> notes) {
    auto graph = edges_.finish(labels_.size());
    if (!graph) return graph;
    graph->names = labels_.release();
    if (weighted_ && unweighted_ > 0) {
      notes.push_back(message("missing-weight", first_unweighted_, {unweighted_}));
    }
    graph->notes.insert(graph->notes.begin(), notes.begin(), notes.end());
    return graph;
  }

 private:
  EdgeBuilder edges_;
  Labels labels_;
  bool both_ways_;
  bool weighted_ = false;
  int unweighted_ = 0;
  int first_unweighted_ = 0;
};

}  // namespace

Result<ReadGraph> read_edge_list(std::string_view text, const ReadOptions& reading) {
  const std::vector<KeptRow> sample = first_rows_of(text, reading);
  const bool header = !sample.empty() && reading.header.value_or(starts_with_header(sample));
  std::vector<Message> notes;
  if (header || reading.header) {
    notes.push_back(message("read-header", header ? sample[0].line : 0, {header ? "yes" : "no"}));
  }
  auto columns = choose_columns(sample, header, reading, notes);
  if (!columns) return pass_on(columns);

  const bool hyphens = !sample.empty() && std::ranges::all_of(sample, [](const KeptRow& row) {
    return row.size() == 2 && hyphenated(row[0], row[1]);
  });
  if (hyphens) notes.push_back(message("hyphen-edges"));
  const auto edge_in = hyphens ? hyphenated_edge : plain_edge;

  EdgeListReader reader(text, reading);
  Rows row = rows_of(text, reading);
  if (header) row.next();
  while (row.next()) {
    if (row.has_open_quote()) return fail("open-quote", row.line());
    // Files that were joined end to end repeat their header.
    if (header && std::ranges::equal(row.fields(), sample[0].fields)) {
      return fail("repeated-header", row.line());
    }
    auto edge = columns->width > 0 ? table_edge(row, *columns) : edge_in(row);
    if (!edge) return pass_on(edge);
    if (auto added = reader.add(*edge, row.line()); !added) return pass_on(added);
  }
  return reader.finish(std::move(notes));
}

}  // namespace pathlight
