#include "kit/tale.hpp"

namespace pathlight::problems::components {
namespace {

constexpr Form form{
    .fields = {{{Role::vertex_count, {1, 1000}}, {Role::edge_count, {0, 499'500}}, {Role::edges}}},
    .undirected = true,
    .simple = true};

std::string solve(const Input& input, Teller& teller) {
  const EdgeList& graph = input.graph;
  teller.graph(graph);
  teller.begin("", Style::regions);
  std::vector<bool> is_tried(graph.vertex_count, !teller.errs("lone-vertices-missed"));
  for (const Edge& edge : graph.edges) is_tried[edge.from] = is_tried[edge.to] = true;
  if (teller.errs("last-vertex-missed")) is_tried.back() = false;
  Search search(teller, graph);
  return printed(find_regions(search, [&](Vertex vertex) -> bool { return is_tried[vertex]; }));
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"one-way-edges", "2 1\n2 1\n"},
    {"lone-vertices-missed", "1 0\n"},
    {"last-vertex-missed", "1 0\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "components",
    .number = "11724",
    .topic = "regions",
    .rank = 220,
    .example = "8 6\n1 2\n5 2\n1 5\n4 3\n6 4\n3 8\n",
    .seconds = 3,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::components
