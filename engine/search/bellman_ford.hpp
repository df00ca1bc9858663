#pragma once

#include <algorithm>
#include <vector>

#include "graph/csr.hpp"
#include "search/path_tree.hpp"

namespace pathlight {

struct BellmanFordResult {
  PathTree tree;
  /// A negative cycle that a source reaches, its first vertex repeated at the end.
  Route cycle;
};

namespace detail {

/// Tries every edge once, in input order, and calls `improved(vertex)` for each gain.
template <Observer Watcher, class Improved>
void relax_all(const EdgeList& list, PathTree& tree, Watcher& watcher, Improved improved) {
  list.for_each_arc([&](Vertex from, Vertex to, EdgeId edge, Distance weight) {
    const Arc arc{to, edge, weight};
    const Distance here = tree.distance[from];
    const Distance before = tree.distance[to];
    if (here == infinity) return watcher.step(relaxation(Line::unreached, from, here, arc, before));
    const Distance offer = clamped_sum(here, weight);
    if (offer >= before) return watcher.step(relaxation(Line::keep, from, here, arc, before));
    tree.set(to, offer, from, edge, watcher);
    watcher.mark(to, State::queued);
    watcher.step(relaxation(Line::improve, from, here, arc, before));
    improved(to);
  });
}

/// The cycle of parents on which `start` lies, told from its lowest vertex.
Route cycle_through(Vertex start, auto previous, auto edge_into) {
  Vertex lowest = start;
  for (Vertex at = previous(start); at != start; at = previous(at)) lowest = std::min(lowest, at);

  Route cycle{{lowest}, {}};
  while (cycle.edges.empty() || cycle.vertices.back() != lowest) {
    cycle.edges.push_back(edge_into(cycle.vertices.back()));
    cycle.vertices.push_back(previous(cycle.vertices.back()));
  }
  std::ranges::reverse(cycle.vertices);
  std::ranges::reverse(cycle.edges);
  return cycle;
}

/// `start` is nearer than any simple path allows, so its parents must lead into a cycle, and a
/// cycle of parents is always negative.
inline Route cycle_behind(const Csr& graph, const PathTree& tree, Vertex start) {
  const auto previous = [&](Vertex at) { return graph.tail(tree.parent[at], at); };
  for (Vertex i = 0; i < graph.vertex_count(); ++i) start = previous(start);
  return cycle_through(start, previous, [&](Vertex at) { return tree.parent[at]; });
}

/// Gives minus infinity to the `sinking` vertices and to all that they reach.
template <Observer Watcher>
void spread(const Csr& graph, PathTree& tree, std::vector<Vertex> sinking, Watcher& watcher) {
  Distance count = 0;
  while (!sinking.empty()) {
    const Vertex vertex = sinking.back();
    sinking.pop_back();
    if (tree.distance[vertex] == minus_infinity) continue;
    tree.set(vertex, minus_infinity, none, none, watcher);
    ++count;
    graph.for_each_arc(vertex, watcher, [&](const Arc& arc) { sinking.push_back(arc.to); });
  }
  watcher.step({.line = Line::spread, .value = count});
}

}  // namespace detail

/// Shortest paths for any weights: a distance is finite, infinity or minus infinity.
///
/// Time O(V E). After pass k every shortest path of k edges is known, so V - 1 passes are enough,
/// and a gain in pass V proves a negative cycle. A pass without a gain ends the run.
template <Observer Watcher>
BellmanFordResult bellman_ford(const Csr& graph, Sources sources, Watcher& watcher) {
  const Vertex count = graph.vertex_count();
  BellmanFordResult result{PathTree(count), {}};
  PathTree& tree = result.tree;
  for (const Vertex source : sources) {
    tree.set(source, 0, none, none, watcher);
    watcher.mark(source, State::queued);
  }
  watcher.step({.line = Line::start, .from = sources.empty() ? none : sources.front()});

  std::vector<Vertex> sinking;
  bool changed = true;
  Vertex pass = 0;
  while (changed && pass < count) {
    if (watcher.stopped()) return result;
    const bool extra = ++pass == count;
    watcher.step(
        {.line = extra ? Line::extra_pass : Line::pass, .value = pass, .weight = count - 1});
    changed = false;
    detail::relax_all(graph.edge_list(), tree, watcher, [&](Vertex vertex) {
      changed = true;
      if (extra) sinking.push_back(vertex);
    });
  }
  // A vertex held at the floor no longer improves, but only a negative cycle takes it there.
  for (Vertex vertex = 0; vertex < count; ++vertex) {
    if (tree.distance[vertex] == -distance_bound) sinking.push_back(vertex);
    if (tree.distance[vertex] != infinity) watcher.mark(vertex, State::settled);
  }
  if (sinking.empty()) {
    watcher.step({.line = Line::early_exit, .value = pass});
    return result;
  }

  result.cycle = detail::cycle_behind(graph, tree, sinking.front());
  watcher.step({.line = Line::cycle});
  detail::spread(graph, tree, std::move(sinking), watcher);
  return result;
}

/// Starts from every vertex at once, and so finds a negative cycle anywhere in the graph.
BellmanFordResult from_everywhere(const Csr& graph);

inline Route any_negative_cycle(const Csr& graph) { return from_everywhere(graph).cycle; }

}  // namespace pathlight
