#pragma once

#include "search/goal.hpp"
#include "search/path_tree.hpp"
#include "search/queues.hpp"

namespace pathlight {

/// Shortest paths when no weight is negative.
///
/// Time O(E log E). The nearest waiting vertex is final, since any other way to it passes a vertex
/// at least as far. An improved vertex is pushed again, and its older entry skipped as stale.
template <class Heap = BinaryHeap, WeightedGraph Graph, Observer Watcher, class Goal = Everywhere>
PathTree dijkstra(const Graph& graph, Sources sources, Watcher& watcher, Goal goal = {}) {
  PathTree tree(graph.vertex_count());
  Heap heap;
  for (const Vertex source : sources) {
    tree.set(source, 0, none, none, watcher);
    heap.push({0, source});
    watcher.push(Place::by_key, source, 0);
  }
  watcher.step({.line = Line::start, .from = sources.empty() ? none : sources.front()});

  while (!heap.empty() && !watcher.stopped()) {
    const QueueEntry least = heap.pop();
    const Distance here = least.key;
    const Vertex from = least.vertex;
    watcher.pop();
    if (here > tree.distance[from]) {
      watcher.step(
          {.line = Line::stale, .from = from, .value = here, .before = tree.distance[from]});
      continue;
    }
    watcher.mark(from, State::settled);
    watcher.step({.line = Line::pop, .from = from, .value = here});
    const Next next = goal(from, here);
    if (next == Next::stop) break;
    if (next == Next::skip) continue;

    graph.for_each_arc(from, watcher, [&](const Arc& arc) {
      assert(arc.weight >= 0);
      const Distance before = tree.distance[arc.to];
      const Distance offer = here + arc.weight;
      if (offer >= before) return watcher.step(relaxation(Line::keep, from, here, arc, before));
      tree.set(arc.to, offer, from, arc.edge, watcher);
      heap.push({offer, arc.to});
      watcher.push(Place::by_key, arc.to, offer);
      watcher.step(relaxation(Line::improve, from, here, arc, before));
    });
  }
  return tree;
}

}  // namespace pathlight
