#include "text/read_graph.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "text/labels.hpp"
#include "text/rows.hpp"

namespace pathlight {
namespace {

std::string_view weight_of(const Rows& row) { return row.size() > 2 ? row[2] : "1"; }

/// What the rows of both formats must keep to. With a cell left empty and fewer than three filled,
/// a weight could pass for a vertex.
Result<void> check_fields(const Rows& row, int fewest) {
  if (row.has_open_quote()) return fail("open-quote", row.line());
  if (row.size() < fewest || row.size() > 3) return fail("field-count", row.line(), {row.size()});
  if ((row.has_gap() && row.size() < 3) || row[0].empty() || (row.size() > 1 && row[1].empty())) {
    return fail("empty-label", row.line());
  }
  return {};
}

/// `u v [w]` with any labels. A label alone on its line is a vertex.
Result<ReadGraph> read_edges(std::string_view text) {
  EdgeBuilder edges;
  Labels labels;
  for (Rows row(text); row.next();) {
    if (auto checked = check_fields(row, 1); !checked) return pass_on(checked);
    const Vertex from = labels.intern(row[0]);
    if (row.size() > 1) {
      auto added = edges.add(from, labels.intern(row[1]), weight_of(row), row.line());
      if (!added) return pass_on(added);
    }
    if (labels.size() > limits::vertices)
      return fail("too-many-vertices", row.line(), {limits::vertices});
  }
  auto graph = edges.finish(labels.size());
  if (graph) graph->names = labels.release();
  return graph;
}

Result<std::int64_t> number_in(const Rows& row, int index, std::string_view what,
                               std::int64_t high) {
  const auto value = parse_integer(row[index]);
  if (!value) return fail("not-an-integer", row.line(), {what, row[index]});
  if (*value < 0 || *value > high) {
    return fail("out-of-range", row.line(), {what, row[index], std::int64_t{0}, high});
  }
  return *value;
}

/// The exact range is known only once every edge is read, so `renumber` checks that. Refused here
/// is what no graph could hold.
Result<Vertex> vertex_in(const Rows& row, int index, std::int64_t count) {
  const auto value = parse_integer(row[index]);
  if (!value) return fail("not-an-integer", row.line(), {std::string_view("vertex"), row[index]});
  if (*value < 0 || *value > limits::vertices) {
    return fail("vertex-out-of-range", row.line(), {row[index], 1, count});
  }
  return static_cast<Vertex>(*value);
}

/// Numbers the vertices from 1, unless a 0 appears.
Result<ReadGraph> renumber(ReadGraph graph) {
  std::vector<Edge>& edges = graph.list.edges;
  const bool has_zero =
      std::ranges::any_of(edges, [](const Edge& e) { return e.from == 0 || e.to == 0; });
  const int first = has_zero ? 0 : 1;
  const Vertex last = graph.list.vertex_count - 1 + first;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Vertex highest = std::max(edges[i].from, edges[i].to);
    if (highest > last) return fail("vertex-out-of-range", graph.lines[i], {highest, first, last});
    edges[i].from -= first;
    edges[i].to -= first;
  }
  graph.first_number = first;
  graph.notes.push_back(message("numbered-from", 0, {first}));
  return graph;
}

/// `n m`, then m lines `u v [w]`.
Result<ReadGraph> read_contest(std::string_view text) {
  Rows row(text);
  if (!row.next() || row.size() != 2) return fail("contest-header", std::max(row.line(), 1));
  auto vertices = number_in(row, 0, "vertex-count", limits::vertices);
  if (!vertices) return pass_on(vertices);
  auto declared = number_in(row, 1, "edge-count", limits::edges);
  if (!declared) return pass_on(declared);

  EdgeBuilder edges;
  int last_line = row.line();
  for (; row.next(); last_line = row.line()) {
    if (edges.size() == *declared) return fail("extra-edges", row.line(), {*declared});
    if (auto checked = check_fields(row, 2); !checked) return pass_on(checked);
    auto from = vertex_in(row, 0, *vertices);
    if (!from) return pass_on(from);
    auto to = vertex_in(row, 1, *vertices);
    if (!to) return pass_on(to);
    auto added = edges.add(*from, *to, weight_of(row), row.line());
    if (!added) return pass_on(added);
  }
  if (edges.size() < *declared) return fail("missing-edges", last_line, {*declared, edges.size()});
  auto graph = edges.finish(static_cast<Vertex>(*vertices));
  if (!graph) return pass_on(graph);
  return renumber(std::move(*graph));
}

/// Two whole numbers above rows of three can only be a header. Above rows of two they could as well
/// be an edge, so then the whole text has to agree with them.
bool looks_like_contest(std::string_view text) {
  Rows row(text);
  if (!row.next() || row.size() != 2 || !parse_integer(row[0])) return false;
  const auto declared = parse_integer(row[1]);
  if (!declared) return false;
  if (row.next() && row.size() == 3 && parse_integer(row[0]) && parse_integer(row[1])) return true;
  const auto graph = read_contest(text);
  return graph && graph->list.vertex_count > 0;
}

}  // namespace

Result<ReadGraph> read_graph(std::string_view text, std::string_view format, bool directed) {
  if (format == "auto") format = looks_like_contest(text) ? "contest" : "edges";
  if (format != "contest" && format != "edges") return fail("unknown-format", 0, {format});
  const bool contest = format == "contest";
  auto graph = contest ? read_contest(text) : read_edges(text);
  if (graph) {
    graph->format = contest ? "contest" : "edges";
    graph->list.directed = directed;
  }
  return graph;
}

}  // namespace pathlight
