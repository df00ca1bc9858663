#pragma once

#include <limits>
#include <vector>

#include "fast/packed_graph.hpp"
#include "search/path_tree.hpp"

namespace pathlight {

/// Distances in lanes of any width. Parents are arcs until `finished`.
template <class Lane>
struct LaneTree {
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is a constant.
  static constexpr Lane unreached = std::numeric_limits<Lane>::max();

  LaneTree(const PackedGraph& graph, Sources sources)
      : distance(graph.vertex_count(), unreached), parent(graph.vertex_count(), none) {
    for (const Vertex source : sources) distance[source] = 0;
  }

  PathTree finished(const PackedGraph& graph) {
    PathTree tree(0);
    tree.distance.resize(distance.size());
    std::ranges::transform(distance, tree.distance.begin(), [](Lane lane) {
      return lane == unreached ? infinity : static_cast<Distance>(lane);
    });
    const EdgeId* edges = graph.edges.data();
    for (std::int32_t& arc : parent) arc = arc == none ? none : edges[arc];
    tree.parent = std::move(parent);
    return tree;
  }

  std::vector<Lane> distance;
  std::vector<std::int32_t> parent;
};

}  // namespace pathlight
