#include "kit/graph_tests.hpp"
#include "kit/tale.hpp"

namespace pathlight::problems::cses_1197 {
namespace {

constexpr GraphLayout layout{.negative = true};

/// `NO`, or `YES` and a negative cycle from anywhere in the graph.
Result<std::string> tell(std::string_view text, Teller& teller) {
  auto graph = graph_in<layout>(text);
  if (!graph) return pass_on(graph);
  const Route cycle = negative_cycle_in(graph->list, teller);
  return cycle.vertices.empty() ? "NO\n" : "YES\n" + numbered_line(cycle.vertices);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"first-vertex-only", "2 1\n2 2 -1\n"},
});

/// A picture has one source, so it gets a vertex 0 with a free edge to every other.
Result<ReadGraph> with_common_source(std::string_view text) {
  auto graph = graph_in<layout>(text);
  if (!graph) return graph;
  std::vector<Edge> edges;
  for (Vertex to = 1; to <= graph->list.vertex_count; ++to) edges.push_back({0, to, 0});
  graph->lines.insert(graph->lines.begin(), edges.size(), 0);
  for (const auto [from, to, weight] : graph->list.edges)
    edges.push_back({from + 1, to + 1, weight});
  graph->list.edges = std::move(edges);
  ++graph->list.vertex_count;
  graph->first_number = 0;
  graph->notes.push_back(message("common-source"));
  return graph;
}

struct OwnTests final : GraphTests {
  using GraphTests::GraphTests;

  /// Any negative cycle is right.
  [[nodiscard]] std::optional<Message> fault_in(std::string_view input, Words expected,
                                                Words actual) const override {
    if (expected[0] == "NO" || actual.empty() || actual[0] != "YES")
      return GraphTests::fault_in(input, expected, actual);
    if (actual.size() < 3 || actual[1] != actual.back()) return message("output-open-cycle");
    const auto cost = cost_of(read(input).graph, actual.subspan(1));
    if (!cost) return cost.error();
    if (*cost >= 0) return message("output-not-negative", 0, {*cost});
    return std::nullopt;
  }

  // The general mistakes give distances, which this output does not have.
  [[nodiscard]] std::vector<Suspect> candidates(Words /*expected*/,
                                                Words /*actual*/) const override {
    return {{mistakes[0].name}};
  }
  [[nodiscard]] bool would_print(Suspect suspect, std::string_view input,
                                 Words output) const override {
    Teller astray(nullptr, suspect.name);
    return !output.empty() && (output[0] == "NO") == (tell(input, astray) == "NO\n");
  }
};

}  // namespace

extern const Problem problem{
    .name = "cses-1197",
    .topic = "weights",
    .rank = 140,
    .example = "4 5\n2 1 4\n2 3 2\n3 4 -6\n4 2 3\n4 1 5\n",
    .judge = in_silence<tell>,
    .algorithm = "bellman-ford",
    .has_many_answers = true,
    .as_graph = with_common_source,
    .tell = tell,
    .round = "pass",
    .mistakes = mistakes,
};

constexpr OwnTests own_tests(problem, layout,
                             {.vertices = {1, 2500},
                              .edges = {1, 5000},
                              .weights = {-1'000'000'000, 1'000'000'000},
                              .no_way = "NO"});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::cses_1197
