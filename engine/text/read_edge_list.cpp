#include <algorithm>

#include "core/limits.hpp"
#include "text/attributes.hpp"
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

/// `a -> b: 4`, `a -> b (4)` and `a -> b [4]`.
void strip_punctuation(EdgeText& edge, const Rows& row) {
  if (edge.to.size() > 1 && edge.to.ends_with(':') && !row.is_quoted(edge.to))
    edge.to.remove_suffix(1);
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
  if (row.arrow() != Arrow::absent || dash) strip_punctuation(edge, row);
  if (row.arrow() == Arrow::backward) std::swap(edge.from, edge.to);
  return edge;
}

/// `A-B 4` or `A-B`, if the row is that.
template <class Row>
std::optional<EdgeText> hyphenated(const Row& row, bool has_quotes) {
  std::string_view ends = row[0];
  if (ends.ends_with(':')) ends.remove_suffix(1);
  std::string_view dash = ends.contains('~') ? "~" : "-";
  if (ends.contains("\u2013")) dash = "\u2013";
  const std::size_t at = ends.find(dash);
  const bool inside = at != std::string_view::npos && at > 0 && at + dash.size() < ends.size();
  const bool is_edge = row.size() == 1 ? !has_quotes : row.size() == 2 && looks_numeric(row[1]);
  if (!inside || at != ends.rfind(dash) || !is_edge) return std::nullopt;
  return EdgeText{ends.substr(0, at), ends.substr(at + dash.size()), row[1], true};
}

Result<EdgeText> hyphenated_edge(Rows& row) {
  const auto edge = hyphenated(row, row.has_quotes());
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

/// Among names that are all numbers, `2` and `2.0` are one vertex. Where that happens, all go by
/// the plain form.
void merge_equal_numbers(ReadGraph& graph) {
  if (!graph.names.contains('.')) return;
  Labels values;
  std::vector<Vertex> merged;
  for (std::string_view rest = graph.names; !rest.empty();) {
    const std::string_view name = take_line(rest);
    const auto number = parse_decimal(name);
    if (!number) return;
    // `1.10` need not be `1.1`, nor `007` be `7`.
    const auto whole =
        name.contains('.') && number->places() == 0 ? number->scaled(0) : std::nullopt;
    merged.push_back(whole ? values.intern(std::to_string(*whole)) : values.intern(name));
  }
  if (values.size() == graph.list.vertex_count) return;
  for (Edge& edge : graph.list.edges) edge = {merged[edge.from], merged[edge.to], edge.weight};
  graph.list.vertex_count = values.size();
  graph.names = values.release();
}

class EdgeListReader {
 public:
  /// SNAP's files say in their first comment whether they are directed.
  EdgeListReader(std::string_view text, const ReadOptions& reading, std::string attribute)
      : edges_(reading),
        attribute_(std::move(attribute)),
        both_ways_(trimmed(text).starts_with("# Undirected graph")) {}

  Result<void> add(EdgeText edge, int line) {
    const Vertex from = labels_.intern(edge.from);
    const Vertex to = edge.to.empty() ? none : labels_.intern(edge.to);
    if (labels_.size() > limits::vertices)
      return fail("too-many-vertices", line, {limits::vertices});
    if (to == none) return {};
    if (edge.weight.starts_with('{')) edge.weight = attribute_value(edge.weight, attribute_);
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
    merge_equal_numbers(*graph);
    if (weighted_ && unweighted_ > 0) {
      notes.push_back(message("missing-weight", first_unweighted_, {unweighted_}));
    }
    graph->notes.insert(graph->notes.begin(), notes.begin(), notes.end());
    return graph;
  }

 private:
  EdgeBuilder edges_;
  Labels labels_;
  std::string attribute_;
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
  const bool has_dicts = !header && has_attributes(sample);
  auto attribute = has_dicts ? weight_attribute(sample, reading.weight, notes) : "";
  if (!attribute) return pass_on(attribute);
  auto columns = has_dicts ? Columns{} : choose_columns(sample, header, reading, notes);
  if (!columns) return pass_on(columns);

  const bool hyphens = !sample.empty() && std::ranges::all_of(sample, [](const KeptRow& row) {
    return hyphenated(row, row.has_quotes).has_value();
  });
  if (hyphens) notes.push_back(message("hyphen-edges"));
  const auto edge_in = hyphens ? hyphenated_edge : plain_edge;

  EdgeListReader reader(text, reading, *attribute);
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
