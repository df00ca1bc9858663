#include "text/numbered_edges.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace pathlight {

Result<std::int64_t> number_in(const Rows& row, int index, std::string_view what,
                               std::int64_t high) {
  if (index >= row.size()) return fail("line-cut-short", row.line(), {what});
  const auto value = parse_integer(row[index]);
  if (!value) return fail("not-an-integer", row.line(), {what, row[index]});
  if (*value < 0 || *value > high) {
    return fail("out-of-range", row.line(), {what, row[index], std::int64_t{0}, high});
  }
  return *value;
}

void NumberedEdges::declare(std::int64_t vertices, std::int64_t edges, const Rows& rest) {
  // The header is not trusted further than the text could bear it out.
  edges_.reserve(std::min(static_cast<std::size_t>(edges), rest.bytes_left() / 4));
  declared_vertices_ = vertices;
  declared_edges_ = edges;
}

Result<Vertex> NumberedEdges::vertex(std::string_view word, int line) {
  const auto value = parse_integer(word);
  if (!value) return fail("not-an-integer", line, {"vertex", word});
  const std::int64_t count = declared_vertices_ == none ? limits::vertices - 1 : declared_vertices_;
  if (*value < 0 || *value > count) {
    const int first = first_.value_or(zero_line_ > 0 ? 0 : 1);
    return fail("vertex-out-of-range", line, {word, first, count - 1 + first});
  }
  if (*value == 0 && zero_line_ == 0) zero_line_ = line;
  if (*value == count && top_line_ == 0) top_line_ = line;
  highest_ = std::max(highest_, static_cast<Vertex>(*value));
  return static_cast<Vertex>(*value);
}

Result<void> NumberedEdges::add(const Rows& row, int at, std::string_view weight, bool both_ways) {
  if (is_full()) return fail("extra-edges", row.line(), {declared_edges_});
  auto from = vertex(row[at], row.line());
  if (!from) return pass_on(from);
  auto to = vertex(row[at + 1], row.line());
  if (!to) return pass_on(to);
  ++read_;
  last_ = {*from, *to, 0};
  return edges_.add(*from, *to, weight, row.line(), both_ways);
}

void NumberedEdges::add_plain_lines(Rows& row, std::string_view prefix) {
  const std::int64_t count = declared_vertices_ == none ? limits::vertices - 1 : declared_vertices_;
  const std::int64_t lowest = zero_line_ > 0 ? 0 : 1;
  const std::int64_t highest = top_line_ > 0 ? count : count - 1;
  for (; !is_full() && edges_.size() < limits::edges; ++read_) {
    const auto numbers = row.peek_numbers(prefix);
    if (!numbers) return;
    const auto [from, to, weight] = *numbers;
    if (std::min(from, to) < lowest || std::max(from, to) > highest) return;
    row.take_numbers();
    highest_ = std::max(highest_, static_cast<Vertex>(std::max(from, to)));
    edges_.add_whole({static_cast<Vertex>(from), static_cast<Vertex>(to), weight}, row.line());
  }
}

Result<void> NumberedEdges::add_reverse(std::string_view weight, int line) {
  return last_.from == last_.to ? Result<void>() : edges_.add(last_.to, last_.from, weight, line);
}

Result<ReadGraph> NumberedEdges::finish(int last_line) {
  if (read_ < declared_edges_) return fail("missing-edges", last_line, {declared_edges_, read_});
  const int first = first_.value_or(zero_line_ > 0 ? 0 : 1);
  const std::int64_t count =
      declared_vertices_ == none ? std::max(highest_ + 1 - first, 0) : declared_vertices_;
  if (first == 1 && zero_line_ > 0) return fail("vertex-out-of-range", zero_line_, {0, 1, count});
  if (highest_ - first >= count) {
    return fail("vertex-out-of-range", top_line_, {highest_, first, count - 1});
  }
  auto graph = edges_.finish(static_cast<Vertex>(count));
  if (!graph) return graph;
  for (Edge& edge : graph->list.edges) {
    edge.from -= first;
    edge.to -= first;
  }
  graph->first_number = first;
  graph->notes.insert(graph->notes.begin(), message("numbered-from", 0, {first}));
  return graph;
}

}  // namespace pathlight
