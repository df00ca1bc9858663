#include <algorithm>
#include <cstdlib>

#include "kit/tale.hpp"

namespace pathlight::problems::split_tree {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {2, 100}}, {Role::tree}}},
                    .is_json = true,
                    .undirected = true,
                    .connected = true};

std::string solve(const Input& input, Teller& teller) {
  const EdgeList& tree = input.graph;
  teller.graph(tree);
  teller.be_brief();
  Search search(teller, tree);
  Distance best = tree.vertex_count;
  for (EdgeId wire = 0; wire < tree.edge_count(); ++wire) {
    const Edge& cut = tree.edges[wire];
    teller.begin("", Style::regions);
    teller.strike(search.closed = wire);
    teller.tell("trial", {.from = cut.from, .to = cut.to});
    search.forget();
    const Distance near = std::ssize(search.flood({&cut.from, 1}));
    const Distance far = tree.vertex_count - near;
    const Distance difference = teller.errs("sign-kept") ? near - far : std::abs(near - far);
    best = std::min(best, difference);
    teller.tally("best", std::max<Distance>(best, 0));
    teller.tell("counted", {.value = near, .weight = far, .before = difference});
  }
  return printed(best);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"sign-kept", "3\n[[1,2],[2,3]]\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "split-tree",
    .number = "p86971",
    .topic = "regions",
    .rank = 300,
    .example = "7\n[[1,2],[2,3],[2,4],[4,5],[5,6],[5,7]]\n",
    .seconds = 2,
    .round = "trial",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::split_tree
