#include <algorithm>
#include <set>

#include "kit/tale.hpp"

namespace pathlight::problems::delivery {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {1, 50}, {}, 100000},
                                {Role::edges, {1, 10'000}},
                                {Role::number, {1, 500'000}, "range"}}},
                    .is_json = true,
                    .sizes = {1, 2000},
                    .undirected = true,
                    .connected = true};

/// The roads as a matrix has them that each new road overwrites.
EdgeList without_earlier_parallels(EdgeList graph) {
  std::set<std::pair<Vertex, Vertex>> pairs;
  std::ranges::reverse(graph.edges);
  std::erase_if(graph.edges, [&](const Edge& edge) {
    return !pairs.insert(std::minmax({edge.from, edge.to})).second;
  });
  std::ranges::reverse(graph.edges);
  return graph;
}

std::string solve(const Input& input, Teller& teller) {
  const EdgeList graph =
      teller.errs("last-parallel-edge") ? without_earlier_parallels(input.graph) : input.graph;
  const Distance range = input.numbers[0] - (teller.errs("limit-left-out") ? 1 : 0);
  teller.graph(graph);
  teller.add("start", 0);
  int count = 0;
  Search(teller, graph)
      .run(Order::cheapest_first, std::array{0}, [&](Vertex village, Distance far) {
        if (far <= range) {
          teller.paint(village, Face::chosen);
          teller.tally("served", ++count);
        }
        teller.tell(far <= range ? "within" : "beyond",
                    {.from = village, .value = far, .weight = input.numbers[0]});
        return far <= range ? Next::expand : Next::stop;
      });
  return printed(count);
}

/// The limit is often the length of one or two roads, so that it is met exactly.
void shape(Input& input, Random& random) {
  const std::vector<Edge>& roads = input.graph.edges;
  const auto any = [&] { return roads[random.below(static_cast<int>(roads.size()))].weight; };
  if (random.chance(80)) input.numbers[0] = any() + (random.chance(50) ? any() : 0);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"last-parallel-edge", "2\n[[1,2,1],[2,1,2]]\n1\n"},
    {"limit-left-out", "2\n[[1,2,1]]\n1\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "delivery",
    .number = "p12978",
    .topic = "distances",
    .rank = 550,
    .example = "6\n[[1,2,2],[1,3,5],[2,3,1],[3,4,2],[2,5,6],[4,6,3],[5,6,1]]\n5\n",
    .algorithm = "dijkstra",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::delivery
