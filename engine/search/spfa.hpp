#pragma once

#include <deque>
#include <vector>

#include "search/bellman_ford.hpp"

namespace pathlight {

/// Bellman-Ford that tries only the edges of vertices that have improved, in a queue.
///
/// Time O(V E), and often far less. A way of V edges repeats a vertex, and since each of its edges
/// was a gain, it has gone round a negative cycle. Its end and all beyond then sink, and the search
/// goes on with the rest.
template <Observer Watcher>
BellmanFordResult spfa(const Csr& graph, Vertex source, Watcher& watcher) {
  const Vertex count = graph.vertex_count();
  BellmanFordResult result{PathTree(count), {}};
  PathTree& tree = result.tree;
  std::deque<Vertex> queue = {source};
  std::vector<bool> is_waiting(count);
  std::vector<Vertex> edges_to(count);
  bool has_sunk = false;
  tree.set(source, 0, none, none, watcher);
  watcher.push(Place::back, source, 0);
  watcher.step({.line = Line::start, .from = source});

  for (; !queue.empty() && !watcher.stopped(); queue.pop_front()) {
    const Vertex from = queue.front();
    is_waiting[from] = false;
    watcher.pop();
    watcher.mark(from, State::settled);
    watcher.step({.line = Line::pop, .from = from, .value = tree.distance[from]});

    graph.for_each_arc(from, watcher, [&](const Arc& arc) {
      const Distance here = tree.distance[from];
      const Distance before = tree.distance[arc.to];
      if (here == minus_infinity) return;
      if (here + arc.weight >= before)
        return watcher.step(relaxation(Line::keep, from, here, arc, before));
      tree.set(arc.to, here + arc.weight, from, arc.edge, watcher);
      edges_to[arc.to] = edges_to[from] + 1;
      Step step = relaxation(Line::improve, from, here, arc, before);
      if (is_waiting[arc.to]) {
        step.name = "lower";
      } else {
        is_waiting[arc.to] = true;
        queue.push_back(arc.to);
        watcher.push(Place::back, arc.to, here + arc.weight);
      }
      watcher.step(step);
      if (edges_to[arc.to] < count) return;
      watcher.step({.line = Line::outcome, .from = arc.to, .value = count, .name = "too-long"});
      detail::spread(graph, tree, {arc.to}, watcher);
      has_sunk = true;
    });
  }
  // By now the parents need not hold the cycle any more.
  Silent silent;
  if (has_sunk && !watcher.stopped())
    result.cycle = bellman_ford(graph, {&source, 1}, silent).cycle;
  return result;
}

}  // namespace pathlight
