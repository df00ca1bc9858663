#include "kit/tale.hpp"

namespace pathlight::problems::tree_parents {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {2, 100'000}}, {Role::tree}}},
                    .undirected = true,
                    .connected = true};

std::string solve(const Input& input, Teller& teller) {
  teller.graph(input.graph);
  teller.add("start", 0);
  teller.begin("", Style::stack_order);
  std::vector<Vertex> parents(input.graph.vertex_count, none);
  Search search(teller, input.graph);
  search.depth_first(0, [&](Vertex vertex) {
    parents[vertex] = search.previous(vertex);
    if (vertex == 0) return;
    teller.write(vertex, parents[vertex] + 1);
    teller.note("parent", vertex, parents[vertex] + 1);
  });
  return joined(std::span(parents).subspan(1), '\n', 1);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"one-way-edges", "2\n2 1\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "tree-parents",
    .number = "11725",
    .topic = "order",
    .rank = 320,
    .example = "7\n4 1\n2 4\n1 6\n6 3\n5 3\n4 7\n",
    .round = "pop descend",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::tree_parents
