#include <algorithm>

#include "kit/tale.hpp"

namespace pathlight::problems::exact_distance {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {2, 300'000}},
                                {Role::edge_count, {1, 1'000'000}},
                                {Role::number, {1, 300'000}, "distance"},
                                {Role::vertex},
                                {Role::edges}}}};

std::string solve(const Input& input, Teller& teller) {
  const Distance wanted = input.numbers[0];
  const Vertex start = input.vertex(1);
  teller.graph(input.graph);
  teller.add("start", start);
  Search search(teller, input.graph);
  search.flood({&start, 1});
  // Where 0 stands for "not seen", the first edge back to the start gives it a distance.
  Distance own = teller.errs("start-not-marked") ? infinity : 0;
  for (const Edge& edge : input.graph.edges) {
    if (edge.to == start && search.has_reached(edge.from))
      own = std::min(own, search.distance(edge.from) + 1);
  }
  std::vector<Vertex> found;
  for (Vertex vertex = 0; vertex < input.graph.vertex_count; ++vertex) {
    if ((vertex == start ? own : search.distance(vertex)) != wanted) continue;
    found.push_back(vertex);
    teller.paint(vertex, Face::chosen);
  }
  teller.tell("counted", {.value = std::ssize(found), .weight = wanted});
  return found.empty() ? "-1" : joined(found, '\n', 1);
}

void shape(Input& input, Random& random) {
  input.numbers[0] = 1 + random.below(random.chance(85) ? 4 : input.graph.vertex_count);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"start-not-marked", "2 2 2 1\n1 2\n2 1\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "exact-distance",
    .number = "18352",
    .topic = "distances",
    .rank = 520,
    .example = "6 7 2 1\n1 2\n1 3\n2 3\n2 4\n3 5\n5 6\n2 1\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::exact_distance
