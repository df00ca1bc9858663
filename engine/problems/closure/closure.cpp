#include "kit/tale.hpp"

namespace pathlight::problems::closure {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {1, 100}, {}, 400}, {Role::matrix}}}};

std::string solve(const Input& input, Teller& teller) {
  const EdgeList& graph = input.graph;
  teller.graph(graph);
  teller.be_brief();
  Search search(teller, graph);
  std::string output;
  for (Vertex start = 0; start < graph.vertex_count; ++start) {
    teller.begin("", Style::regions);
    search.run(Order::breadth_first, {&start, 1});
    std::vector<int> row(graph.vertex_count);
    // By one edge or more, a vertex is reached if an edge leads to it from one that the search
    // found.
    for (const Edge& edge : graph.edges) row[edge.to] |= search.has_reached(edge.from) ? 1 : 0;
    if (teller.errs("reaches-itself")) row[start] = 1;
    for (Vertex to = 0; to < graph.vertex_count; ++to) teller.note(printed(start + 1), to, row[to]);
    teller.tell(row[start] == 1 ? "returns" : "never-returns", {.to = start});
    output += (start == 0 ? "" : "\n") + joined(row, ' ');
  }
  return output;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"reaches-itself", "1\n0\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "closure",
    .number = "11403",
    .topic = "distances",
    .rank = 500,
    .example = "5\n0 1 0 0 0\n0 0 1 0 0\n1 0 0 1 0\n0 0 0 0 0\n0 0 0 1 0\n",
    .round = "start",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::closure
