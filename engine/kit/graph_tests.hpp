#pragma once

#include <utility>
#include <vector>

#include "check/tests.hpp"
#include "kit/graph_input.hpp"

namespace pathlight {

struct GraphCase {
  EdgeList graph;
  /// The queries, or the one route. Where there is only a source, it is both ends of one pair.
  std::vector<std::pair<Vertex, Vertex>> pairs;
  /// Legal, although no drawn case may be like it: a seed must keep giving what it gave.
  bool is_corner = false;
};

/// What a judge promises about its graphs.
struct GraphPromises {
  Range vertices;
  Range edges;
  Range weights;
  bool loops = true;
  /// What is printed where there is no way. Empty where the problem promises one.
  std::string_view no_way;
  /// The search is always from vertex 1, so a long path has to start there.
  bool from_first = false;
  /// The output needs the distances from every vertex.
  bool from_all = false;
};

// The generators and the shrinker, which `GraphTests` puts together.
GraphCase small_graph(const GraphLayout& layout, const GraphPromises& promises, Random& random,
                      int index);
std::optional<GraphCase> large_graph(const GraphLayout& layout, const GraphPromises& promises,
                                     Random& random, int index);
Cutting cut_graph(const GraphPromises& promises, GraphCase& input, Picker pick);

/// The cost of passing these vertices in turn, each time by the lightest edge, for judging a path.
Result<Distance> cost_of(const EdgeList& list, Words vertices);

/// The tests of a problem on one weighted graph. Any of engine/mistakes may be named for it.
class GraphTests : public TestsOf<GraphCase> {
 public:
  constexpr GraphTests(const Problem& of, const GraphLayout& layout, GraphPromises promises)
      : TestsOf(of), layout_(layout), promises_(promises) {}

  [[nodiscard]] std::vector<Suspect> candidates(Words expected, Words actual) const override;
  [[nodiscard]] bool would_print(Suspect suspect, std::string_view input,
                                 Words output) const override;

 protected:
  using Distances = std::vector<Distance>;

  /// The numbers that a program prints, given the distances that it has found: those from the
  /// source, or with `from_all` the matrix. By default those that the layout asks for, or else all.
  [[nodiscard]] virtual Distances answers(const GraphCase& input, Distances found) const;

  [[nodiscard]] GraphCase read(std::string_view input) const override;
  [[nodiscard]] std::string write(const GraphCase& input) const override;
  [[nodiscard]] bool keeps_promises(const GraphCase& input) const override;

  [[nodiscard]] GraphCase small(Random& random, int index) const override {
    return small_graph(layout_, promises_, random, index);
  }
  [[nodiscard]] std::optional<GraphCase> large(Random& random, int index) const override {
    return large_graph(layout_, promises_, random, index);
  }
  Cutting cut(GraphCase& input, Picker pick) const override {
    return cut_graph(promises_, input, pick);
  }
  [[nodiscard]] std::optional<std::string> legal_text(const GraphCase& input) const override {
    return input.is_corner || keeps_promises(input) ? std::optional(write(input)) : std::nullopt;
  }

 private:
  const GraphLayout& layout_;
  GraphPromises promises_;
};

}  // namespace pathlight
