#include <algorithm>

#include "kit/tale.hpp"

namespace pathlight::problems::round_trips {
namespace {

std::optional<Message> objection(const Input& input) {
  EdgeList graph = input.graph;
  const Vertex host = input.vertex(0);
  Teller silent;
  for (int turns = 0; turns < 2; ++turns) {
    Search search(silent, graph);
    search.flood({&host, 1});
    for (Vertex village = 0; village < graph.vertex_count; ++village) {
      if (!search.has_reached(village)) return message("no-round-trip", 0, {village + 1});
    }
    for (Edge& edge : graph.edges) std::swap(edge.from, edge.to);
  }
  return std::nullopt;
}

constexpr Form form{.fields = {{{Role::vertex_count, {1, 1000}},
                                {Role::edge_count, {1, 10'000}},
                                {Role::vertex},
                                {Role::edges, {1, 100}}}},
                    .simple = true,
                    .connected = true,
                    .objection = objection};

std::string solve(const Input& input, Teller& teller) {
  const Vertex host = input.vertex(0);
  const Vertex count = input.graph.vertex_count;
  EdgeList turned = input.graph;
  if (!teller.errs("same-way-back")) {
    for (Edge& edge : turned.edges) std::swap(edge.from, edge.to);
  }
  teller.graph(input.graph);
  teller.add("start", host);
  Search home(teller, input.graph);
  Search there(teller, turned);
  for (Search* search : {&home, &there}) {
    const std::string_view act = search == &home ? "home" : "there";
    teller.begin(act);
    search->run(Order::cheapest_first, {&host, 1});
    for (Vertex vertex = 0; vertex < count; ++vertex)
      teller.note(act, vertex, search->distance(vertex));
    teller.tell("searched");
  }
  Distance longest = 0;
  for (Vertex guest = 0; guest < count; ++guest) {
    const Distance trip = there.distance(guest) + home.distance(guest);
    longest = std::max(longest, trip);
    teller.begin("");
    if (teller.is_heard()) {
      for (Search* search : {&home, &there}) teller.way(search->way_to(guest));
    }
    teller.note("trip", guest, trip);
    teller.tally("best", longest);
    teller.tell("summed",
                {.from = guest, .value = there.distance(guest), .weight = home.distance(guest)});
  }
  return printed(longest);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"same-way-back", "2 2 1\n2 1 1\n1 2 3\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "round-trips",
    .number = "1238",
    .topic = "distances",
    .rank = 540,
    .example = "4 6 2\n1 2 3\n2 3 1\n3 1 2\n3 4 4\n4 2 2\n1 4 9\n",
    .algorithm = "dijkstra",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::round_trips
