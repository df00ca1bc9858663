#include <algorithm>

#include "kit/graph_tests.hpp"

namespace pathlight {
namespace {

/// Sends each vertex to `fate[vertex]`, or with `none` drops it, and numbers what is left anew.
void renumber(GraphCase& input, const std::vector<Vertex>& fate) {
  std::vector<Vertex> number(fate.size(), none);
  input.graph.vertex_count = 0;
  for (Vertex vertex = 0; vertex < std::ssize(fate); ++vertex) {
    if (fate[vertex] == vertex) number[vertex] = input.graph.vertex_count++;
  }
  const auto now = [&](Vertex vertex) {
    return fate[vertex] == none ? none : number[fate[vertex]];
  };
  for (Edge& edge : input.graph.edges) {
    edge = {now(edge.from), now(edge.to), edge.weight};
  }
  for (auto& pair : input.pairs) pair = {now(pair.first), now(pair.second)};
  std::erase_if(input.graph.edges, [](Edge edge) { return edge.from == none || edge.to == none; });
  std::erase_if(input.pairs, [](auto pair) { return pair.first == none || pair.second == none; });
}

void drop_vertices(GraphCase& input, Part part, bool only_idle) {
  std::vector<Vertex> fate(input.graph.vertex_count);
  for (Vertex vertex = 0; vertex < std::ssize(fate); ++vertex)
    fate[vertex] = part.holds(vertex) ? none : vertex;
  if (input.pairs.size() == 1) {
    for (const Vertex end : {input.pairs[0].first, input.pairs[0].second}) fate[end] = end;
  }
  for (const Edge& edge : input.graph.edges) {
    for (const Vertex end : {edge.from, edge.to}) fate[end] = only_idle ? end : fate[end];
  }
  renumber(input, fate);
}

/// Merges the ends of some edges, which shortens a path without breaking it. With `carry`, the
/// edges that lead on take over the weight.
void contract(const GraphPromises& promises, GraphCase& input, Part part, bool carry) {
  std::vector<Vertex> fate(input.graph.vertex_count);
  for (Vertex vertex = 0; vertex < std::ssize(fate); ++vertex) fate[vertex] = vertex;
  const auto root = [&](Vertex vertex) {
    while (fate[vertex] != vertex) vertex = fate[vertex] = fate[fate[vertex]];
    return vertex;
  };
  std::vector<Distance> carried(fate.size());
  for (const auto [from, to, weight] : part.of(input.graph.edges)) {
    const std::pair<Vertex, Vertex> ends = std::minmax({root(from), root(to)});
    fate[ends.second] = ends.first;
    if (carry && from != to) carried[to] = weight;
  }
  for (Edge& edge : input.graph.edges) {
    edge.weight =
        std::clamp(edge.weight + carried[edge.from], promises.weights.low, promises.weights.high);
  }
  for (Vertex vertex = 0; vertex < std::ssize(fate); ++vertex) fate[vertex] = root(vertex);
  part.erase_from(input.graph.edges);
  renumber(input, fate);
  std::erase_if(input.graph.edges,
                [&](Edge edge) { return edge.from == edge.to && !promises.loops; });
}

/// Takes away the share 1 / 2^halvings of what lies between a weight and the plainest one.
void lighten(const GraphPromises& promises, std::span<Edge> edges, int halvings) {
  const Distance plainest = std::max<Distance>(promises.weights.low, 0);
  for (Edge& edge : edges) edge.weight -= (edge.weight - plainest) / (Distance{1} << halvings);
}

bool make_cut(const GraphPromises& promises, GraphCase& input, Picker pick) {
  std::vector<Edge>& edges = input.graph.edges;
  const Vertex count = input.graph.vertex_count;
  const auto most = std::max<std::int64_t>({count, std::ssize(edges), std::ssize(input.pairs)});
  for (std::int64_t parts = 1; parts < 2 * most; parts *= 2) {
    std::optional<Part> part;
    const auto takes = [&](std::int64_t size) {
      return (part = pick.part(size, parts)).has_value();
    };
    if (takes(std::ssize(input.pairs))) {
      part->erase_from(input.pairs);
    } else if (pick.among(1)) {
      drop_vertices(input, {0, count}, true);
    } else if (takes(count)) {
      drop_vertices(input, *part, false);
    } else if (takes(std::ssize(edges))) {
      part->erase_from(edges);
    } else if (takes(std::ssize(edges))) {
      contract(promises, input, *part, false);
    } else if (takes(std::ssize(edges))) {
      contract(promises, input, *part, true);
    } else {
      continue;
    }
    return true;
  }
  // All weights together, and then each by itself.
  constexpr int steps = 31;
  const auto at = pick.among((std::ssize(edges) + 1LL) * steps);
  if (at)
    lighten(promises, *at < steps ? edges : std::span(edges).subspan((*at / steps) - 1, 1),
            *at % steps);
  return at.has_value();
}

/// Weights that move about do not make an input smaller, and shrinking has to end.
auto bulk(const GraphCase& input) {
  Distance weight = 0;
  for (const Edge& edge : input.graph.edges) weight += std::abs(edge.weight);
  return std::pair(input.graph.vertex_count + input.graph.edges.size() + input.pairs.size(),
                   weight);
}

}  // namespace

Cutting cut_graph(const GraphPromises& promises, GraphCase& input, Picker pick) {
  const auto before = bulk(input);
  if (!make_cut(promises, input, pick)) return Cutting::used_up;
  return bulk(input) < before ? Cutting::made : Cutting::no_smaller;
}

}  // namespace pathlight
