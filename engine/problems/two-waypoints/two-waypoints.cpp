#include <algorithm>

#include "kit/tale.hpp"

namespace pathlight::problems::two_waypoints {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {2, 800}},
                                {Role::edge_count, {0, 200'000}},
                                {Role::edges, {1, 1000}},
                                {Role::vertex},
                                {Role::vertex}}},
                    .undirected = true,
                    .simple = true};

std::string solve(const Input& input, Teller& teller) {
  const Vertex last = input.graph.vertex_count - 1;
  const std::array stops = {input.vertex(0), input.vertex(1)};
  teller.graph(input.graph);
  teller.add("start", 0);
  teller.add("goal", last);
  // The roads run both ways, so a search from each stop gives every leg.
  std::array searches = {Search(teller, input.graph), Search(teller, input.graph)};
  for (const int which : {0, 1}) {
    teller.begin("");
    for (const Vertex stop : stops) teller.paint(stop, Face::germ);
    searches[which].run(Order::cheapest_first, {&stops[which], 1});
    for (Vertex vertex = 0; vertex <= last; ++vertex)
      teller.note(which == 0 ? "first-stop" : "second-stop", vertex,
                  searches[which].distance(vertex));
    teller.tell("searched", {.to = stops[which]});
  }
  Distance best = infinity;
  for (int first = 0; first < (teller.errs("one-order-only") ? 1 : 2); ++first) {
    const Distance out = searches[first].distance(0);
    const Distance between = searches[0].distance(stops[1]);
    const Distance home = searches[1 - first].distance(last);
    const bool has_way = std::max({out, between, home}) != infinity;
    if (has_way) best = std::min(best, out + between + home);
    teller.begin("");
    for (const Vertex stop : stops) teller.paint(stop, Face::germ);
    if (has_way) {
      for (const Vertex end : {0, stops[1 - first]}) teller.way(searches[first].way_to(end));
      teller.way(searches[1 - first].way_to(last));
    }
    teller.tally("best", best);
    teller.tell(has_way ? "order" : "broken-order",
                {stops[first], stops[1 - first], out, between, home});
  }
  return printed(best);
}

bool keeps(const Input& input) {
  return input.vertex(0) != input.vertex(1) && input.vertex(0) != input.graph.vertex_count - 1 &&
         input.vertex(1) != 0;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"one-order-only", "4 3\n2 1 1\n2 3 1\n3 4 1\n3 2\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "two-waypoints",
    .number = "1504",
    .topic = "distances",
    .rank = 530,
    .example = "5 6\n1 2 4\n1 3 1\n3 2 2\n2 4 2\n3 4 6\n4 5 1\n2 3\n",
    .algorithm = "dijkstra",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.keeps = keeps});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::two_waypoints
