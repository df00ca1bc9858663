#include "generate/random_graph.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "graph/edge_list.hpp"

namespace pathlight {
namespace {

/// Columns of points, every second one set half a step lower. Lines between neighbours form
/// triangles and never cross, so any choice of them draws cleanly.
struct Lattice {
  explicit Lattice(int count) : size(count) {
    while ((rows + 1) * (rows + 1) * 6 <= size * 5) ++rows;
  }

  [[nodiscard]] int column(Vertex at) const { return at / rows; }
  [[nodiscard]] int half_steps_down(Vertex at) const { return (at % rows * 2) + (column(at) % 2); }
  [[nodiscard]] bool adjacent(Vertex a, Vertex b) const {
    const int across = std::abs(column(a) - column(b));
    return across <= 1 && across + std::abs(half_steps_down(a) - half_steps_down(b)) == 2;
  }

  int size;
  int rows = 2;
};

/// A, B, ..., Z, AA, AB, ...
std::string letters(Vertex vertex) {
  const auto letter = [](int index) { return std::string(1, static_cast<char>('A' + index)); };
  return (vertex < 26 ? "" : letter((vertex / 26) - 1)) + letter(vertex % 26);
}

/// Three edges that lead round a triangle.
std::vector<Edge> random_triangle(Random& random, const Lattice& lattice) {
  while (true) {
    const Vertex a = random.below(lattice.size);
    const Vertex b = random.below(lattice.size);
    const Vertex c = random.below(lattice.size);
    if (lattice.adjacent(a, b) && lattice.adjacent(b, c) && lattice.adjacent(c, a))
      return {{a, b, 1}, {b, c, 1}, {c, a, 1}};
  }
}

/// The edges of `cycle`, then a tree that leads from vertex 0 everywhere, then some detours.
std::vector<Edge> connect(Random& random, const Lattice& lattice, const std::vector<Edge>& cycle) {
  const auto on_cycle = [&](Vertex vertex) {
    return std::ranges::find(cycle, vertex, &Edge::from) != cycle.end();
  };
  std::vector<Edge> spare;
  for (Vertex a = 0; a < lattice.size; ++a) {
    for (Vertex b = a + 1; b < lattice.size; ++b) {
      if (lattice.adjacent(a, b) && !(on_cycle(a) && on_cycle(b))) spare.push_back({a, b, 1});
    }
  }
  random.shuffle(spare);

  std::vector<Edge> edges = cycle;
  std::vector<bool> reached(lattice.size);
  const auto reach = [&](Vertex vertex) {
    reached[vertex] = true;
    if (!on_cycle(vertex)) return;
    for (const Edge& edge : cycle) reached[edge.from] = true;
  };
  const auto leads_out = [&](const Edge& edge) { return reached[edge.from] != reached[edge.to]; };
  reach(0);
  for (auto next = std::ranges::find_if(spare, leads_out); next != spare.end();
       next = std::ranges::find_if(spare, leads_out)) {
    if (reached[next->to]) std::swap(next->from, next->to);
    reach(next->to);
    edges.push_back(*next);
    spare.erase(next);
  }

  spare.resize(((spare.size() * 2) + 2) / 3);
  for (Edge edge : spare) {
    if (random.chance(30)) std::swap(edge.from, edge.to);
    edges.push_back(edge);
  }
  return edges;
}

/// Adds a difference of heights to each positive weight. Round a cycle the differences cancel, so
/// edges turn negative and no cycle does.
void weigh_by_heights(Random& random, std::vector<Edge>& edges, int size) {
  std::vector<Distance> height(size);
  for (Distance& each : height) each = random.between(0, 5);
  const Edge downhill = edges[random.below(static_cast<int>(edges.size()))];
  height[downhill.from] = 5;
  height[downhill.to] = random.between(-1, 0);
  for (Edge& edge : edges) edge.weight = random.between(1, 4) + height[edge.to] - height[edge.from];
}

/// Requires that a tree comes first. Every edge then leads to the end that the tree reaches later.
void break_cycles(std::vector<Edge>& edges, int size) {
  std::vector<int> rank(size);
  for (int at = 1; at < size; ++at) rank[edges[at - 1].to] = at;
  for (Edge& edge : edges) {
    if (rank[edge.from] > rank[edge.to]) std::swap(edge.from, edge.to);
  }
}

void weigh(Random& random, std::vector<Edge>& edges, int size, Weights weights) {
  switch (weights) {
    case Weights::equal:
    case Weights::directed:
      return;
    case Weights::acyclic:
      break_cycles(edges, size);
      return weigh_by_heights(random, edges, size);
    case Weights::zero_or_one:
      for (Edge& edge : edges) edge.weight = random.between(0, 1);
      edges[1].weight = 1 - edges[0].weight;
      return;
    case Weights::positive:
      for (Edge& edge : edges) edge.weight = random.between(1, 9);
      while (edges[1].weight == edges[0].weight) edges[1].weight = random.between(1, 9);
      return;
    case Weights::some_negative:
      return weigh_by_heights(random, edges, size);
    case Weights::negative_cycle:
      for (Edge& edge : edges) edge.weight = random.between(1, 5);
      edges[2].weight = -(edges[0].weight + edges[1].weight + random.between(1, 2));
      return;
  }
}

}  // namespace

GeneratedText random_graph(Random& random, int size, Weights weights) {
  const Lattice lattice(size);
  std::vector<Edge> cycle;
  if (weights == Weights::negative_cycle) cycle = random_triangle(random, lattice);
  std::vector<Edge> edges = connect(random, lattice, cycle);
  weigh(random, edges, size, weights);
  // Vertices are listed as they first appear, and this order keeps that close to the alphabet.
  std::ranges::sort(edges, {}, [size](const Edge& edge) {
    return (std::max(edge.from, edge.to) * size) + std::min(edge.from, edge.to);
  });

  GeneratedText made;
  made.directed = weights != Weights::equal;
  for (const Edge& edge : edges) {
    made.text += letters(edge.from) + " " + letters(edge.to);
    if (made.directed && weights != Weights::directed)
      made.text += " " + std::to_string(edge.weight);
    made.text += "\n";
  }
  for (Vertex at = 0; at < size; ++at)
    made.spots.push_back(
        {letters(at), lattice.column(at) * 1.0, lattice.half_steps_down(at) * 0.5});
  return made;
}

}  // namespace pathlight
