#pragma once

#include <vector>

#include "graph/csr.hpp"
#include "search/path_tree.hpp"

namespace pathlight {

/// Kahn's order: a vertex comes once all that lead to it have. It lacks any that a cycle reaches.
std::vector<Vertex> topological_order(const Csr& graph);

/// Empty if there is none. An undirected edge is one.
Route any_cycle(const Csr& graph);

/// Shortest paths for any weights. Requires a graph without a cycle.
///
/// Time O(V + E). In topological order every way into a vertex has been tried before it is left.
template <Observer Watcher>
PathTree dag_paths(const Csr& graph, Vertex source, Watcher& watcher) {
  PathTree tree(graph.vertex_count());
  tree.set(source, 0, none, none, watcher);
  watcher.step({.line = Line::start, .from = source});
  const std::vector<Vertex> order = topological_order(graph);
  assert(std::ssize(order) == graph.vertex_count());
  for (Distance place = 0; const Vertex vertex : order) {
    watcher.push(Place::back, vertex, place);
    watcher.step({.line = Line::phase, .from = vertex, .value = ++place, .name = "order"});
  }

  for (const Vertex from : order) {
    const Distance here = tree.distance[from];
    watcher.pop();
    watcher.mark(from, State::settled);
    watcher.step({.line = Line::pop, .from = from, .value = here});
    if (here == infinity) continue;

    graph.for_each_arc(from, watcher, [&](const Arc& arc) {
      const Distance before = tree.distance[arc.to];
      const bool gains = here + arc.weight < before;
      if (gains) tree.set(arc.to, here + arc.weight, from, arc.edge, watcher);
      watcher.step(relaxation(gains ? Line::improve : Line::keep, from, here, arc, before));
    });
  }
  return tree;
}

}  // namespace pathlight
