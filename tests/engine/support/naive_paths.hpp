#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "graph/edge_list.hpp"
#include "search/path_tree.hpp"

// References that take only plain structs from the engine, and sum in 128 bits with no clamping.
namespace pathlight::test {

__extension__ using Wide = __int128;
using Distances = std::vector<Distance>;

inline constexpr Wide no_walk = Wide{1} << 100;

/// The lightest walk of at most V edges from `source` to each vertex.
inline std::vector<Wide> lightest_walks(const EdgeList& list, Vertex source) {
  std::vector<Wide> best(list.vertex_count, no_walk);
  std::vector<Wide> shorter;
  best[source] = 0;
  for (int length = 1; length <= list.vertex_count; ++length) {
    shorter = best;
    const auto extend = [&](Vertex from, Vertex to, Wide weight) {
      if (shorter[from] != no_walk) best[to] = std::min(best[to], shorter[from] + weight);
    };
    for (const Edge& edge : list.edges) {
      extend(edge.from, edge.to, edge.weight);
      if (!list.directed) extend(edge.to, edge.from, edge.weight);
    }
  }
  return best;
}

/// By the definition: minus infinity where a way passes a vertex that has a negative closed walk.
inline std::vector<Distances> naive_distances(const EdgeList& list) {
  const Vertex count = list.vertex_count;
  std::vector<std::vector<Wide>> walks(count);
  for (Vertex from = 0; from < count; ++from) walks[from] = lightest_walks(list, from);

  std::vector<Distances> rows(count, Distances(count, INT64_MAX));
  for (Vertex from = 0; from < count; ++from) {
    for (Vertex to = 0; to < count; ++to) {
      if (walks[from][to] != no_walk) rows[from][to] = static_cast<Distance>(walks[from][to]);
      for (Vertex via = 0; via < count; ++via) {
        if (walks[via][via] < 0 && walks[from][via] != no_walk && walks[via][to] != no_walk) {
          rows[from][to] = INT64_MIN;
        }
      }
    }
  }
  return rows;
}

inline bool sinks(const Distances& row) { return std::ranges::count(row, INT64_MIN) > 0; }

/// The weight of `route`, provided that it is a walk in the graph.
inline std::optional<Wide> walk_weight(const EdgeList& list, const Route& route) {
  if (route.vertices.size() != route.edges.size() + 1) return std::nullopt;
  Wide sum = 0;
  for (std::size_t i = 0; i < route.edges.size(); ++i) {
    const Edge& edge = list.edges.at(route.edges[i]);
    const bool forward = edge.from == route.vertices[i] && edge.to == route.vertices[i + 1];
    const bool backward = edge.to == route.vertices[i] && edge.from == route.vertices[i + 1];
    if (!forward && (list.directed || !backward)) return std::nullopt;
    sum += edge.weight;
  }
  return sum;
}

/// A closed walk of negative weight that repeats no vertex but its first.
inline bool is_negative_cycle(const EdgeList& list, const Route& cycle) {
  if (walk_weight(list, cycle).value_or(0) >= 0) return false;
  const Vertex first = cycle.vertices.front();
  return first == cycle.vertices.back() && std::ranges::all_of(cycle.vertices, [&](Vertex at) {
           return std::ranges::count(cycle.vertices, at) == (at == first ? 2 : 1);
         });
}

}  // namespace pathlight::test
