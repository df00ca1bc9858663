#pragma once

#include <vector>

#include "search/indexed_heap.hpp"
#include "search/path_tree.hpp"

namespace pathlight {

/// Dijkstra as textbooks print it: every vertex is in the heap from the start, and only once.
///
/// Time O((V + E) log V). An improved vertex has its key lowered, so no entry is ever stale.
template <WeightedGraph Graph, Observer Watcher>
PathTree dijkstra_decrease_key(const Graph& graph, Vertex source, Watcher& watcher) {
  const Vertex count = graph.vertex_count();
  PathTree tree(count);
  IndexedHeap heap;
  // To a watcher, a lowered key is a new entry in the place of the old one.
  std::vector<std::int32_t> slots(count);
  std::int32_t next_slot = 0;
  tree.set(source, 0, none, none, watcher);
  for (Vertex vertex = 0; vertex < count; ++vertex) {
    heap.push(vertex, {tree.distance[vertex], vertex});
    slots[vertex] = next_slot++;
    watcher.push(Place::by_key, vertex, tree.distance[vertex]);
    if (vertex != source) watcher.mark(vertex, State::unseen);
  }
  watcher.step({.line = Line::start, .from = source});

  while (!heap.items().empty() && !watcher.stopped()) {
    if (heap.items().front().entry.key == infinity) {
      watcher.step({.line = Line::outcome, .value = std::ssize(heap.items()), .name = "rest"});
      break;
    }
    const QueueEntry least = heap.pop();
    const Distance here = least.key;
    const Vertex from = least.vertex;
    watcher.pop();
    watcher.mark(from, State::settled);
    watcher.step({.line = Line::pop, .from = from, .value = here});

    graph.for_each_arc(from, watcher, [&](const Arc& arc) {
      assert(arc.weight >= 0);
      const Distance before = tree.distance[arc.to];
      const Distance offer = here + arc.weight;
      if (offer >= before) return watcher.step(relaxation(Line::keep, from, here, arc, before));
      tree.set(arc.to, offer, from, arc.edge, watcher);
      heap.decrease(arc.to, offer);
      watcher.set(Table::queue, std::exchange(slots[arc.to], next_slot++), 0);
      watcher.push(Place::by_key, arc.to, offer);
      watcher.step(relaxation(Line::improve, from, here, arc, before));
    });
  }
  return tree;
}

}  // namespace pathlight
