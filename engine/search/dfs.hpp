#pragma once

#include <vector>

#include "search/path_tree.hpp"

namespace pathlight {

/// Depth-first search: on along the first unused edge, and back when there is none.
///
/// Time O(V + E). It finds a way to all that `source` reaches, but seldom a shortest one. Requires
/// a source that `tree` has not reached. Calls `enter` and `leave` with each vertex. The stack is
/// its own, since the machine's would not hold a long path.
template <WeightedGraph Graph, Observer Watcher, class Enter, class Leave>
void dfs_into(PathTree& tree, const Graph& graph, Vertex source, Watcher& watcher, Enter enter,
              Leave leave) {
  assert(tree.distance[source] == infinity);
  struct Frame {
    Vertex vertex;
    /// Its unused arcs are those of `arcs` from here on, the next one last.
    std::size_t first_arc;
  };
  std::vector<Frame> stack;
  std::vector<Arc> arcs;
  const auto open = [&](Vertex vertex, const Step& step) {
    watcher.push(Place::front, vertex, tree.distance[vertex]);
    enter(vertex);
    watcher.step(step);
    stack.push_back({vertex, arcs.size()});
    graph.for_each_arc(vertex, watcher, [&](const Arc& arc) { arcs.push_back(arc); });
    std::ranges::reverse(std::span(arcs).subspan(stack.back().first_arc));
  };
  tree.set(source, 0, none, none, watcher);
  open(source, {.line = Line::start, .from = source});

  while (!stack.empty() && !watcher.stopped()) {
    const Vertex from = stack.back().vertex;
    if (arcs.size() == stack.back().first_arc) {
      stack.pop_back();
      watcher.pop();
      watcher.mark(from, State::settled);
      leave(from);
      const Vertex below = stack.empty() ? none : stack.back().vertex;
      watcher.step({.line = Line::phase,
                    .from = below,
                    .to = from,
                    .name = below == none ? "stack-empty" : "back"});
      continue;
    }
    const Arc arc = arcs.back();
    arcs.pop_back();
    const Distance before = tree.distance[arc.to];
    const bool is_new = before == infinity;
    Step step =
        relaxation(is_new ? Line::discover : Line::seen, from, tree.distance[from], arc, before);
    step.name = is_new ? "descend" : "visited";
    if (is_new) {
      tree.set(arc.to, step.value + arc.weight, from, arc.edge, watcher);
      open(arc.to, step);
    } else {
      watcher.step(step);
    }
  }
}

}  // namespace pathlight
