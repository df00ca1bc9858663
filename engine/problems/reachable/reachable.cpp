#include "kit/tale.hpp"

namespace pathlight::problems::reachable {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {1, 100}},
                                {Role::line_break},
                                {Role::edge_count, {0, 4950}},
                                {Role::edges}}},
                    .undirected = true,
                    .simple = true};

std::string solve(const Input& input, Teller& teller) {
  teller.graph(input.graph);
  teller.add("start", 0);
  teller.begin("", Style::regions);
  int others = teller.errs("start-counted") ? 0 : -1;
  Search(teller, input.graph).flood(std::array{0}, [&](Vertex /*vertex*/, Distance /*hops*/) {
    teller.tally("others", ++others);
    return Next::expand;
  });
  return printed(others);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"one-way-edges", "2\n1\n2 1\n"},
    {"marks-on-leaving", "3\n3\n3 2\n1 2\n3 1\n"},
    {"start-counted", "1\n0\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "reachable",
    .number = "2606",
    .topic = "regions",
    .rank = 210,
    .example = "7\n6\n1 2\n3 1\n2 3\n5 3\n4 6\n7 6\n",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::reachable
