#include <algorithm>

#include "kit/tale.hpp"

namespace pathlight::problems::wormholes {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {1, 500}, {}, 2000},
                                {Role::edge_count, {1, 2500}},
                                {Role::edge_count, {1, 200}, "wormhole-count", 0, 1},
                                {Role::edges, {0, 10'000}},
                                {Role::edges, {0, 10'000}, {}, 0, 1}}},
                    .cases = Cases::counted,
                    .undirected = true,
                    .loops = true};

std::string solve(const Input& input, Teller& teller) {
  EdgeList graph{.vertex_count = input.graph.vertex_count};
  input.graph.for_each_arc([&](Vertex from, Vertex to, EdgeId, Distance time) {
    graph.edges.push_back({from, to, time});
  });
  for (const auto [from, to, time] : input.other_edges) graph.edges.push_back({from, to, -time});
  return negative_cycle_in(graph, teller).vertices.empty() ? "NO" : "YES";
}

/// Weak wormholes, in half of the cases, so that the answer is not always yes.
void shape(Input& input, Random& random) {
  if (random.chance(50)) return;
  for (Edge& road : input.graph.edges) road.weight = std::min<Distance>(road.weight + 3, 10'000);
  for (Edge& hole : input.other_edges) hole.weight = hole.from == hole.to ? 0 : hole.weight % 4;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"first-vertex-only", "1\n2 1 1\n2 2 0\n2 2 1\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "wormholes",
    .number = "1865",
    .topic = "distances",
    .rank = 560,
    .example = "1\n5 3 1\n1 2 4\n3 4 2\n4 5 1\n5 3 4\n",
    .algorithm = "bellman-ford",
    .seconds = 2,
    .round = "pass",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::wormholes
