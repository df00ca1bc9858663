#pragma once

#include <span>
#include <vector>

#include "search/bellman_ford.hpp"
#include "search/dijkstra.hpp"
#include "search/floyd_warshall.hpp"

namespace pathlight {
namespace detail {

/// Shows Bellman-Ford's distances as potentials, and nothing of what follows a negative cycle.
template <Observer Watcher>
struct PotentialWatcher : Silent {
  Watcher& watcher;

  void step(const Step& step) {
    if (step.line != Line::spread) watcher.step(step);
  }
  void set(Table table, std::int32_t index, Distance value) {
    if (table == Table::distance && is_finite(value)) watcher.show("potential", index, value);
  }
  [[nodiscard]] bool stopped() const { return watcher.stopped(); }
};

/// Shows one search as a row of the matrix.
template <Observer Watcher>
struct RowWatcher : Silent {
  Watcher& watcher;
  std::int32_t first;

  void step(Step step) {
    if (step.line == Line::start) step.name = "source";
    watcher.step(step);
  }
  void set(Table table, std::int32_t index, Distance value) {
    watcher.set(table, first + index, value);
  }
  void mark(Vertex vertex, State state) { watcher.mark(vertex, state); }
  void push(Place place, Vertex vertex, Distance key) { watcher.push(place, vertex, key); }
  void pop() { watcher.pop(); }
  [[nodiscard]] bool stopped() const { return watcher.stopped(); }
};

struct Reweighted {
  const Csr& graph;
  std::span<const Distance> potential;

  [[nodiscard]] Vertex vertex_count() const { return graph.vertex_count(); }
  [[nodiscard]] Vertex tail(EdgeId edge, Vertex head) const { return graph.tail(edge, head); }
  [[nodiscard]] Distance weight(Vertex from, Vertex to, Distance given) const {
    return given + potential[from] - potential[to];
  }

  template <Observer Watcher, class Visit>
  void for_each_arc(Vertex from, Watcher& watcher, Visit visit) const {
    graph.for_each_arc(from, watcher, [&](const Arc& arc) {
      visit(Arc{arc.to, arc.edge, weight(from, arc.to, arc.weight)});
    });
  }
};

/// There are no potentials round a negative cycle, and the caller still wants the matrix.
template <Observer Watcher>
Matrix without_potentials(const EdgeList& list, Watcher& watcher) {
  Silent silent;
  Matrix matrix = floyd_warshall(list, silent);
  for (std::int32_t at = 0; at < std::ssize(matrix.cells); ++at)
    watcher.set(Table::distance, at, matrix.cells[at]);
  watcher.step({.line = Line::outcome, .name = "give-up"});
  return matrix;
}

}  // namespace detail

/// Shortest paths between all pairs, for any weights.
///
/// Time O(V E log E). A vertex's potential h is its distance from an added source, which has an
/// edge of 0 to each. No w + h(from) - h(to) is negative, and all ways between two vertices change
/// alike.
template <Observer Watcher>
Matrix johnson(const Csr& graph, Watcher& watcher) {
  const EdgeList& list = graph.edge_list();
  std::vector<Vertex> all(list.vertex_count);
  for (Vertex vertex = 0; vertex < list.vertex_count; ++vertex) all[vertex] = vertex;
  detail::PotentialWatcher<Watcher> potentials{{}, watcher};
  const BellmanFordResult found = bellman_ford(graph, all, potentials);
  if (!found.cycle.vertices.empty()) return detail::without_potentials(list, watcher);

  Matrix matrix(list.vertex_count);
  const std::vector<Distance>& potential = found.tree.distance;
  const detail::Reweighted reweighted{graph, potential};
  for (EdgeId edge = 0; edge < list.edge_count(); ++edge) {
    const auto [from, to, weight] = list.edges[edge];
    watcher.show("weight", edge, reweighted.weight(from, to, weight));
    watcher.show("reweighted", 0, edge + 1);
    watcher.step(
        {Line::phase, from, to, edge, none, weight, potential[from], potential[to], "reweight"});
  }

  for (const Vertex source : all) {
    if (watcher.stopped()) break;
    for (const Vertex vertex : all) watcher.mark(vertex, State::unseen);
    watcher.show("source", 0, source + 1);
    detail::RowWatcher<Watcher> row{{}, watcher, matrix.index(source, 0)};
    const PathTree tree = dijkstra(reweighted, {&source, 1}, row);
    for (const Vertex to : all) {
      if (tree.distance[to] == infinity) continue;
      matrix.at(source, to) = tree.distance[to] - potential[source] + potential[to];
      row.set(Table::distance, to, matrix.at(source, to));
    }
    watcher.step({.line = Line::phase, .from = source, .name = "restore"});
  }
  return matrix;
}

}  // namespace pathlight
