#include "text/edge_builder.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/limits.hpp"

namespace pathlight {

Result<void> EdgeBuilder::add(Vertex from, Vertex to, std::string_view weight, int line,
                              bool both_ways) {
  if (size() == limits::edges) return fail("too-many-edges", line, {limits::edges});
  const auto whole = parse_integer(weight);
  if (!whole) {
    const auto number = style_.read(weight, line);
    if (!number) return fail("bad-weight", line, {weight});
    while (std::ssize(decimals_) < size())
      decimals_.push_back(written(static_cast<EdgeId>(decimals_.size())));
    decimals_.push_back(*number);
  }
  if (both_ways) both_ways_.push_back(size());
  graph_.list.edges.push_back({from, to, whole.value_or(0)});
  graph_.lines.push_back(line);
  return {};
}

Decimal EdgeBuilder::written(EdgeId edge) const {
  if (edge < std::ssize(decimals_)) return decimals_[edge];
  const Distance weight = graph_.list.edges[edge].weight;
  return {.digits = static_cast<std::uint64_t>(std::abs(weight)), .negative = weight < 0};
}

EdgeId EdgeBuilder::first_too_heavy(int scale, Distance heaviest) const {
  for (EdgeId edge = 0; edge < size(); ++edge) {
    const bool plain = scale == 0 && edge >= std::ssize(decimals_);
    const auto weight = plain ? graph_.list.edges[edge].weight : written(edge).scaled(scale);
    if (!weight || std::abs(*weight) > heaviest) return edge;
  }
  return none;
}

Result<ReadGraph> EdgeBuilder::finish(Vertex vertex_count) {
  graph_.list.vertex_count = vertex_count;
  auto done = scale_weights();
  if (done) done = style_.finish(graph_.notes);
  if (done) done = settle_direction();
  if (!done) return pass_on(done);
  return std::move(graph_);
}

Result<void> EdgeBuilder::settle_direction() {
  const bool all = size() > 0 && std::ssize(both_ways_) == size();
  graph_.list.directed = directed_.value_or(!all);
  if (all || !graph_.list.directed) return {};
  for (const EdgeId id : both_ways_) {
    const Edge edge = graph_.list.edges[id];
    const int line = graph_.lines[id];
    if (edge.from == edge.to) continue;
    if (size() == limits::edges) return fail("too-many-edges", line, {limits::edges});
    graph_.list.edges.push_back({edge.to, edge.from, edge.weight});
    graph_.lines.push_back(line);
  }
  if (!both_ways_.empty()) {
    graph_.notes.push_back(message("two-way-edges", graph_.lines[both_ways_[0]]));
  }
  return {};
}

Result<void> EdgeBuilder::scale_weights() {
  const Vertex vertex_count = graph_.list.vertex_count;
  const Distance heaviest = (distance_bound - 1) / std::max(vertex_count, 1);
  if (const EdgeId edge = first_too_heavy(0, heaviest); edge != none) {
    return fail("weight-too-large", graph_.lines[edge], {heaviest, vertex_count});
  }

  int finest = 0;
  for (const Decimal& number : decimals_) finest = std::max(finest, number.places());
  int& scale = graph_.scale;
  while (scale < finest) {
    const int middle = (scale + finest + 1) / 2;
    if (first_too_heavy(middle, heaviest) == none) {
      scale = middle;
    } else {
      finest = middle - 1;
    }
  }

  for (EdgeId edge = 0; edge < size() && !decimals_.empty(); ++edge) {
    const Decimal number = written(edge);
    graph_.list.edges[edge].weight = number.scaled(scale).value_or(0);
    if (graph_.notes.empty() && (number.inexact || number.places() > scale)) {
      graph_.notes.push_back(message("rounded", graph_.lines[edge], {scale}));
    }
  }
  return {};
}

}  // namespace pathlight
