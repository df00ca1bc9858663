#pragma once

#include <array>

#include "graph/csr.hpp"
#include "search/path_tree.hpp"
#include "search/queues.hpp"

namespace pathlight {
namespace detail {

/// Keeps the forward half of `both`, and leads it on from `meeting` to the target.
inline PathTree joined(const Csr& graph, PathTree both, Vertex meeting) {
  const Vertex count = graph.vertex_count();
  for (Vertex at = meeting; at != none && both.parent[count + at] != none;) {
    const EdgeId edge = both.parent[count + at];
    const Distance there = both.distance[at] + graph.edge_list().edges[edge].weight;
    at = graph.tail(edge, at);
    // With weights of 0 the two halves may cross, and an equal way must not become a cycle.
    if (there >= both.distance[at]) continue;
    both.distance[at] = there;
    both.parent[at] = edge;
  }
  both.distance.resize(count);
  both.parent.resize(count);
  return both;
}

}  // namespace detail

/// A shortest path to one target, by Dijkstra from both ends. `backward` has the edges turned
/// round.
///
/// Where the searches first meet there is a way, but it need not be the shortest. That is sure only
/// when their least keys add up to no less. To a watcher, the backward search's v is V + v.
template <Observer Watcher>
PathTree bidirectional(const Csr& forward, const Csr& backward, Vertex source, Vertex target,
                       Watcher& watcher) {
  const Vertex count = forward.vertex_count();
  PathTree tree(2 * count);
  std::array<BinaryHeap, 2> heaps;
  Distance best = source == target ? 0 : infinity;
  Vertex meeting = none;
  const auto reach = [&](Vertex vertex, Distance distance, Vertex from, EdgeId edge) {
    tree.set(vertex, distance, from, edge, watcher);
    heaps[vertex / count].push({distance, vertex});
    watcher.push(Place::by_key, vertex, distance);
  };
  const auto meet = [&](Vertex at) {
    const Distance ahead = tree.distance[at];
    const Distance behind = tree.distance[count + at];
    if (ahead == infinity || behind == infinity || ahead + behind >= best) return;
    watcher.show("meeting", 0, at + 1);
    watcher.step({Line::phase, at, none, none, none, ahead, behind, best, "meet"});
    best = ahead + behind;
    meeting = at;
  };
  reach(source, 0, none, none);
  reach(count + target, 0, none, none);
  watcher.step({.line = Line::start, .from = source, .to = target});

  while (!heaps[0].empty() && !heaps[1].empty() && !watcher.stopped()) {
    const std::array tops = {heaps[0].top(), heaps[1].top()};
    if (tops[0].key + tops[1].key >= best) {
      watcher.step({Line::outcome, none, none, none, none, tops[0].key, tops[1].key, best, "stop"});
      break;
    }
    const int side = tops[1] < tops[0] ? 1 : 0;
    const Distance here = tops[side].key;
    const Vertex from = heaps[side].pop().vertex;
    watcher.pop();
    if (here > tree.distance[from]) {
      watcher.step(
          {.line = Line::stale, .from = from, .value = here, .before = tree.distance[from]});
      continue;
    }
    watcher.mark(from, State::settled);
    watcher.step({.line = Line::pop, .from = from, .value = here});

    (side == 0 ? forward : backward).for_each_arc(from % count, watcher, [&](Arc arc) {
      assert(arc.weight >= 0);
      arc.to += side * count;
      const Distance before = tree.distance[arc.to];
      const bool gains = here + arc.weight < before;
      if (gains) reach(arc.to, here + arc.weight, from, arc.edge);
      watcher.step(relaxation(gains ? Line::improve : Line::keep, from, here, arc, before));
      meet(arc.to % count);
    });
  }
  return detail::joined(forward, std::move(tree), meeting);
}

}  // namespace pathlight
