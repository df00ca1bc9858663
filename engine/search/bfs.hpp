#pragma once

#include <vector>

#include "search/goal.hpp"
#include "search/path_tree.hpp"

namespace pathlight {

/// Shortest paths when all weights are equal and not negative.
///
/// Time O(V + E). Vertices leave the queue in order of distance, so the first way found to a vertex
/// is a shortest one. Fills a blank `tree` and returns the vertices that it reached, which lets a
/// caller with many small searches wipe just those.
template <WeightedGraph Graph, Observer Watcher, class Goal>
std::vector<Vertex> bfs_into(PathTree& tree, const Graph& graph, Sources sources, Watcher& watcher,
                             Goal goal) {
  std::vector<Vertex> queue;
  for (const Vertex source : sources) {
    assert(tree.distance[source] == infinity);
    tree.set(source, 0, none, none, watcher);
    queue.push_back(source);
    watcher.push(Place::back, source, 0);
  }
  watcher.step({.line = Line::start, .from = sources.empty() ? none : sources.front()});

  for (std::size_t head = 0; head < queue.size() && !watcher.stopped(); ++head) {
    const Vertex from = queue[head];
    const Distance here = tree.distance[from];
    watcher.pop();
    watcher.mark(from, State::settled);
    watcher.step({.line = Line::pop, .from = from, .value = here});
    const Next next = goal(from, here);
    if (next == Next::stop) break;
    if (next == Next::skip) continue;

    graph.for_each_arc(from, watcher, [&](const Arc& arc) {
      const Distance before = tree.distance[arc.to];
      if (before != infinity) return watcher.step(relaxation(Line::seen, from, here, arc, before));
      tree.set(arc.to, here + arc.weight, from, arc.edge, watcher);
      queue.push_back(arc.to);
      watcher.push(Place::back, arc.to, here + arc.weight);
      watcher.step(relaxation(Line::discover, from, here, arc, before));
    });
  }
  return queue;
}

template <WeightedGraph Graph, Observer Watcher, class Goal = Everywhere>
PathTree bfs(const Graph& graph, Sources sources, Watcher& watcher, Goal goal = {}) {
  PathTree tree(graph.vertex_count());
  bfs_into(tree, graph, sources, watcher, goal);
  return tree;
}

}  // namespace pathlight
