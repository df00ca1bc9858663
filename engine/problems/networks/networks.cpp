#include "kit/tale.hpp"

namespace pathlight::problems::networks {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {1, 200}}, {Role::matrix}}},
                    .is_json = true,
                    .undirected = true};

std::string solve(const Input& input, Teller& teller) {
  teller.graph(input.graph);
  teller.begin("", Style::regions);
  Search search(teller, input.graph);
  return printed(find_regions(search));
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"direct-links-only", "3\n[[1,1,0],[1,1,1],[0,1,1]]\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "networks",
    .number = "p43162",
    .topic = "regions",
    .rank = 280,
    .example = "5\n[[1,0,1,0,0],[0,1,0,1,0],[1,0,1,0,1],[0,1,0,1,0],[0,0,1,0,1]]\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::networks
