#include <algorithm>
#include <bit>
#include <ranges>

#include "kit/tale.hpp"

namespace pathlight::problems::widest_reach {
namespace {

constexpr Form form{.fields = {{{Role::vertex_count, {1, 10'000}, {}, 20'000},
                                {Role::edge_count, {1, 100'000}},
                                {Role::edges}}},
                    .loops = true};

EdgeList reversed(EdgeList graph) {
  for (Edge& edge : graph.edges) std::swap(edge.from, edge.to);
  return graph;
}

std::vector<int> count_by_searching(const EdgeList& graph, Teller& teller) {
  std::vector<int> counts;
  Search search(teller, graph);
  for (Vertex start = 0; start < graph.vertex_count; ++start) {
    teller.begin("", Style::regions);
    search.forget();
    counts.push_back(static_cast<int>(search.flood({&start, 1}).size()));
    teller.note("reach", start, counts.back());
    teller.tally("best", std::ranges::max(counts));
    teller.tell("counted", {.to = start, .value = counts.back()});
  }
  return counts;
}

/// The same in time for the largest inputs. Vertices that reach each other form a group (Kosaraju),
/// and a group reaches what its successors do.
std::vector<int> count_by_groups(const EdgeList& graph) {
  Teller silent;
  std::vector<Vertex> finished;
  Search forward(silent, graph);
  for (Vertex start = 0; start < graph.vertex_count; ++start) {
    if (!forward.has_reached(start))
      forward.depth_first(start, {}, [&](Vertex at) { finished.push_back(at); });
  }
  const EdgeList turned = reversed(graph);
  Search backward(silent, turned);
  std::vector<std::vector<Vertex>> groups;
  for (const Vertex start : std::views::reverse(finished)) {
    if (!backward.has_reached(start)) groups.push_back(backward.flood({&start, 1}));
  }

  const Csr arcs(graph);
  std::vector<std::vector<std::uint64_t>> reach(graph.vertex_count);
  std::vector<int> counts(graph.vertex_count);
  for (const std::vector<Vertex>& group : std::views::reverse(groups)) {
    std::vector<std::uint64_t> bits((graph.vertex_count / 64) + 1);
    for (const Vertex member : group) {
      bits[member / 64] |= std::uint64_t{1} << (member % 64);
      arcs.for_each_arc(member, silent, [&](const Arc& arc) {
        std::ranges::transform(reach[arc.to], bits, bits.begin(), std::bit_or());
      });
    }
    int count = 0;
    for (const std::uint64_t word : bits) count += std::popcount(word);
    for (const Vertex member : group) {
      reach[member] = bits;
      counts[member] = count;
    }
  }
  return counts;
}

std::string solve(const Input& input, Teller& teller) {
  const EdgeList graph = teller.errs("edges-as-written") ? input.graph : reversed(input.graph);
  teller.graph(graph);
  teller.add("isReversed", true);
  teller.be_brief();
  const std::vector<int> counts =
      teller.is_heard() ? count_by_searching(graph, teller) : count_by_groups(graph);
  const int most = std::ranges::max(counts);
  std::vector<Vertex> widest;
  teller.begin("", Style::regions);
  for (Vertex vertex = 0; vertex < graph.vertex_count; ++vertex) {
    if (counts[vertex] != most) continue;
    widest.push_back(vertex);
    teller.paint(vertex, Face::chosen);
  }
  return joined(widest, ' ', 1);
}

/// A search from every vertex is meant to pass, and would barely do so if all reached all.
void shape(Input& input, Random& /*random*/) {
  constexpr Vertex block = 2000;
  if (input.graph.edge_count() < 50'000) return;
  for (Edge& edge : input.graph.edges)
    edge.to = edge.from - (edge.from % block) + (edge.to % block);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"edges-as-written", "2 1\n1 2\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "widest-reach",
    .number = "1325",
    .topic = "regions",
    .rank = 270,
    .example = "6 6\n3 1\n3 2\n4 3\n5 4\n3 5\n6 2\n",
    .seconds = 5,
    .round = "start",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::widest_reach
