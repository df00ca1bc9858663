#include <algorithm>
#include <utility>

#include "kit/tale.hpp"

namespace pathlight::problems::dfs_and_bfs {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {1, 1000}},
                                {Role::edge_count, {1, 10'000}},
                                {Role::vertex},
                                {Role::edges}}},
                    .undirected = true,
                    .loops = true};

/// A stack in the place of BFS's queue, which is not yet DFS: what waits in it is never reached
/// anew.
void mark_when_pushed(const EdgeList& graph, Vertex start, Teller& teller,
                      const Search::Visit& visit) {
  const Csr arcs(graph);
  std::vector<bool> is_marked(graph.vertex_count);
  is_marked[start] = true;
  teller.push(Place::front, start, 0);
  for (std::vector stack = {start}; !stack.empty();) {
    const Vertex from = stack.back();
    stack.pop_back();
    teller.pop();
    teller.mark(from, State::settled);
    visit(from);
    const auto below = std::ssize(stack);
    arcs.for_each_arc(from, teller, [&](const Arc& arc) {
      if (!is_marked[arc.to]) stack.insert(stack.begin() + below, arc.to);
      is_marked[arc.to] = true;
    });
    for (const Vertex next : std::span(stack).subspan(below)) teller.push(Place::front, next, 0);
    teller.tell("slip", {.from = from});
  }
}

std::string solve(const Input& input, Teller& teller) {
  // Sorted so, each vertex has its edges in the order of their other ends.
  EdgeList graph = input.graph;
  if (!teller.errs("neighbours-unsorted"))
    std::ranges::sort(graph.edges, {},
                      [](const Edge& edge) { return std::minmax({edge.from, edge.to}); });
  const Vertex start = input.vertex(0);
  teller.graph(graph);
  teller.add("start", start);

  std::string_view row = "dfs";
  std::vector<Vertex> order;
  const auto visit = [&](Vertex vertex) {
    order.push_back(vertex);
    teller.write(vertex, std::ssize(order));
    teller.note(row, vertex, std::ssize(order));
  };
  Search search(teller, graph);
  teller.begin(row, Style::stack_order);
  if (teller.errs("stack-marks-early"))
    mark_when_pushed(graph, start, teller, visit);
  else
    search.depth_first(start, visit);
  const std::string first_line = joined(order, ' ', 1);

  row = "bfs";
  for (const Vertex vertex : std::exchange(order, {})) teller.write(vertex, none);
  teller.begin(row, Style::queue_order);
  search.run(Order::breadth_first, {&start, 1}, [&](Vertex vertex, Distance /*hops*/) {
    visit(vertex);
    teller.tell("printed", {.from = vertex, .value = std::ssize(order)});
    return Next::expand;
  });
  return first_line + "\n" + joined(order, ' ', 1);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"neighbours-unsorted", "3 2 2\n2 3\n1 2\n"},
    {"one-way-edges", "2 1 2\n1 2\n"},
    {"stack-marks-early", "4 4 3\n4 3\n3 2\n1 3\n1 4\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "dfs-and-bfs",
    .number = "1260",
    .topic = "order",
    .rank = 310,
    .example = "6 7 1\n1 3\n1 2\n2 4\n4 3\n3 5\n6 2\n5 6\n",
    .seconds = 2,
    .round = "pop descend",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::dfs_and_bfs
