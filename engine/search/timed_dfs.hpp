#pragma once

#include "search/dfs.hpp"

namespace pathlight {

/// DFS from the source, and then from each vertex that is still unseen. One clock ticks as a vertex
/// is found and as it is finished, which a watcher gets as the tables `found` and `finished`.
template <WeightedGraph Graph, Observer Watcher>
PathTree timed_dfs(const Graph& graph, Vertex source, Watcher& watcher) {
  PathTree tree(graph.vertex_count());
  Distance clock = 0;
  const auto search = [&](Vertex root) {
    dfs_into(
        tree, graph, root, watcher, [&](Vertex vertex) { watcher.show("found", vertex, ++clock); },
        [&](Vertex vertex) { watcher.show("finished", vertex, ++clock); });
  };
  search(source);
  for (Vertex root = 0; root < graph.vertex_count() && !watcher.stopped(); ++root) {
    if (tree.distance[root] == infinity) search(root);
  }
  return tree;
}

}  // namespace pathlight
