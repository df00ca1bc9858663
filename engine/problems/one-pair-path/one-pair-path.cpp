#include "kit/graph_tests.hpp"
#include "text/decimal.hpp"

namespace pathlight::problems::one_pair_path {
namespace {

/// The cost, the number of vertices on the way, and those vertices.
Result<std::string> judge(std::string_view text) {
  auto best = promised_route(text);
  if (!best) return pass_on(best);
  const std::vector<Vertex>& way = best->second.vertices;
  return std::to_string(best->first) + "\n" + std::to_string(way.size()) + "\n" +
         numbered_line(way);
}

struct OwnTests final : GraphTests {
  using GraphTests::GraphTests;

  /// Any shortest path is right.
  [[nodiscard]] std::optional<Message> fault_in(std::string_view input, Words expected,
                                                Words actual) const override {
    if (actual.empty() || actual[0] != expected[0])
      return GraphTests::fault_in(input, expected, actual);
    if (actual.size() < 3 || parse_integer(actual[1]) != std::ssize(actual) - 2)
      return message("output-count");
    if (actual[2] != expected[2] || actual.back() != expected.back()) {
      return message("output-ends", 0, {expected[2], expected.back()});
    }
    const auto cost = cost_of(read(input).graph, actual.subspan(2));
    if (!cost) return cost.error();
    if (cost != parse_integer(expected[0])) return message("output-cost", 0, {*cost, expected[0]});
    return std::nullopt;
  }

  /// Only the cost is compared, since ties can go any way.
  [[nodiscard]] bool would_print(Suspect suspect, std::string_view input,
                                 Words output) const override {
    return !output.empty() && GraphTests::would_print(suspect, input, output.first(1));
  }
};

constexpr std::array mistakes{Mistake{.name = "dijkstra-first-sight",
                                      .example = "3\n3\n1 2 1\n1 3 0\n3 2 0\n1 2\n",
                                      .is_late = true}};

}  // namespace

extern const Problem problem{
    .name = "one-pair-path",
    .number = "11779",
    .topic = "weights",
    .rank = 90,
    .example = "5\n7\n1 2 4\n1 3 1\n3 2 2\n2 4 5\n3 4 9\n4 5 3\n2 5 9\n1 5\n",
    .judge = judge,
    .algorithm = "dijkstra",
    .has_many_answers = true,
    .as_graph = graph_in<route_layout>,
    .mistakes = mistakes,
};

constexpr OwnTests own_tests(
    problem, route_layout, {.vertices = {2, 1000}, .edges = {1, 100'000}, .weights = {0, 99'999}});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::one_pair_path
