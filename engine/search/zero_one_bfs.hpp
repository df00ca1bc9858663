#pragma once

#include <deque>

#include "search/goal.hpp"
#include "search/path_tree.hpp"
#include "search/queues.hpp"

namespace pathlight {

/// Shortest paths when each weight is 0 or 1.
///
/// Time O(V + E). The deque holds at most two distances, the smaller in front. First sight is not
/// final here: a 0-edge may later undercut a 1-edge, and the entry left behind is then stale.
/// Fills a blank `tree`.
template <WeightedGraph Graph, Observer Watcher, class Goal>
void zero_one_bfs_into(PathTree& tree, const Graph& graph, Sources sources, Watcher& watcher,
                       Goal goal) {
  std::deque<QueueEntry> deque;
  for (const Vertex source : sources) {
    tree.set(source, 0, none, none, watcher);
    deque.push_back({0, source});
    watcher.push(Place::back, source, 0);
  }
  watcher.step({.line = Line::start, .from = sources.empty() ? none : sources.front()});

  while (!deque.empty() && !watcher.stopped()) {
    const Distance here = deque.front().key;
    const Vertex from = deque.front().vertex;
    deque.pop_front();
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
      if (arc.weight == 0) {
        deque.push_front({offer, arc.to});
        watcher.push(Place::front, arc.to, offer);
        watcher.step(relaxation(Line::push_front, from, here, arc, before));
      } else {
        deque.push_back({offer, arc.to});
        watcher.push(Place::back, arc.to, offer);
        watcher.step(relaxation(Line::push_back, from, here, arc, before));
      }
    });
  }
}

template <WeightedGraph Graph, Observer Watcher, class Goal = Everywhere>
PathTree zero_one_bfs(const Graph& graph, Sources sources, Watcher& watcher, Goal goal = {}) {
  PathTree tree(graph.vertex_count());
  zero_one_bfs_into(tree, graph, sources, watcher, goal);
  return tree;
}

}  // namespace pathlight
