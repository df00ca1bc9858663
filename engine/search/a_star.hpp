#pragma once

#include "search/path_tree.hpp"
#include "search/queues.hpp"

namespace pathlight {

/// A shortest path to one target, when no weight is negative.
///
/// Dijkstra, with each key raised by `estimate(vertex)`: a guess at what is left to go. If no
/// guess is too high, the target is final when it comes out, since every other way to it has a key
/// at least as large. Pops report the estimate as their `weight`.
template <class Heap = BinaryHeap, WeightedGraph Graph, Observer Watcher, class Estimate>
PathTree a_star(const Graph& graph, Sources sources, Vertex target, Watcher& watcher,
                const Estimate& estimate) {
  assert(target >= 0 && target < graph.vertex_count());
  PathTree tree(graph.vertex_count());
  Heap heap;
  const auto enqueue = [&](Vertex vertex) {
    const Distance key = tree.distance[vertex] + estimate(vertex);
    heap.push({key, vertex});
    watcher.push(Place::by_key, vertex, key);
  };
  for (const Vertex source : sources) {
    tree.set(source, 0, none, none, watcher);
    enqueue(source);
  }
  watcher.step({.line = Line::start, .from = sources.empty() ? none : sources.front()});

  while (!heap.empty() && !watcher.stopped()) {
    const QueueEntry least = heap.pop();
    const Vertex from = least.vertex;
    const Distance left = estimate(from);
    const Distance here = least.key - left;
    watcher.pop();
    if (here > tree.distance[from]) {
      watcher.step(
          {.line = Line::stale, .from = from, .value = here, .before = tree.distance[from]});
      continue;
    }
    watcher.mark(from, State::settled);
    watcher.step({.line = Line::pop, .from = from, .value = here, .weight = left});
    if (from == target) break;

    graph.for_each_arc(from, watcher, [&](const Arc& arc) {
      assert(arc.weight >= 0);
      const Distance before = tree.distance[arc.to];
      const Distance offer = here + arc.weight;
      if (offer >= before) return watcher.step(relaxation(Line::keep, from, here, arc, before));
      tree.set(arc.to, offer, from, arc.edge, watcher);
      enqueue(arc.to);
      watcher.step(relaxation(Line::improve, from, here, arc, before));
    });
  }
  return tree;
}

}  // namespace pathlight
