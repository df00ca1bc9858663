#include <algorithm>

#include "kit/graph_tests.hpp"

namespace pathlight {
namespace {

constexpr int most_queries = 100'000;

enum class Shape : std::uint8_t {
  /// Ends drawn freely, which among few vertices gives loops, parallel edges and unreachable parts.
  free,
  /// One long path, with the other edges leading back along it.
  chain,
  /// Every vertex hangs on an earlier one.
  tree,
  /// Two halves with no edge between them.
  halves,
};

enum class Weights : std::uint8_t {
  /// The two or three nearest to zero, for ties and free edges.
  least,
  small,
  any,
  heaviest,
  /// The most negative, where there are any.
  lowest,
  /// Negative edges, but no negative cycle.
  tilted,
};

struct Recipe {
  Vertex count;
  int edges;
  Shape shape;
  Weights weights;
};

class Maker {
 public:
  Maker(const GraphLayout& layout, const GraphPromises& promises, Random& random, Recipe recipe)
      : layout_(layout),
        promises_(promises),
        random_(random),
        recipe_(recipe),
        order_(recipe.count),
        height_(recipe.count) {
    for (Vertex vertex = 0; vertex < recipe.count; ++vertex) order_[vertex] = vertex;
    random.shuffle(order_);
    if (promises.from_first) {
      std::swap(order_[0], *std::ranges::find(order_, 0));
    }
    for (Distance& height : height_) height = random.below(recipe.count < 9 ? 6 : 4000);
  }

  GraphCase make() {
    const Vertex count = recipe_.count;
    if (recipe_.shape == Shape::chain || recipe_.shape == Shape::tree) {
      for (int to = 1; to < count; ++to)
        join(recipe_.shape == Shape::chain ? to - 1 : random_.below(to), to);
    }
    for (int left = recipe_.edges - input_.graph.edge_count(); left > 0; --left) join_any();
    random_.shuffle(input_.graph.edges);
    input_.graph.vertex_count = count;

    const bool has_target = layout_.route_last || layout_.queries;
    const Vertex last = recipe_.shape == Shape::chain ? count - 1 : random_.below(count);
    input_.pairs = {{order_[0], order_[has_target ? last : 0]}};
    const int queries =
        count == promises_.vertices.high ? most_queries : std::min(count * count, 30);
    while (layout_.queries && std::ssize(input_.pairs) < queries) {
      input_.pairs.emplace_back(random_.below(count), random_.below(count));
    }
    return std::move(input_);
  }

 private:
  void join_any() {
    int from = random_.below(recipe_.count);
    int to = random_.below(recipe_.count);
    if (recipe_.shape == Shape::chain && from < to) std::swap(from, to);
    if (recipe_.shape == Shape::halves && from % 2 != to % 2) to = std::max(to - 1, from % 2);
    // Loops are kept rare, since most of them change nothing.
    if (from == to && (!promises_.loops || random_.chance(70)))
      to = (to + recipe_.count - 1) % recipe_.count;
    join(from, to);
  }

  void join(int from, int to) {
    const auto [low, high] = promises_.weights;
    const Distance least = std::max<Distance>(low, -1);
    const auto weight = [&]() -> Distance {
      switch (recipe_.weights) {
        case Weights::least:
          return random_.between(least, std::max<Distance>(least + 1, 1));
        case Weights::small:
          return random_.between(std::max<Distance>(low, -3), 9);
        case Weights::any:
          return random_.between(low / 4, high);
        case Weights::heaviest:
          return high;
        case Weights::lowest:
          return low;
        case Weights::tilted:
          return random_.between(0, 4) + (low < 0 ? height_[from] - height_[to] : low);
      }
      return high;
    }();
    input_.graph.edges.push_back({order_[from], order_[to], std::clamp(weight, low, high)});
  }

  const GraphLayout& layout_;
  const GraphPromises& promises_;
  Random& random_;
  Recipe recipe_;
  /// The number of the vertex at each place of the shape.
  std::vector<Vertex> order_;
  std::vector<Distance> height_;
  GraphCase input_;
};

/// Vertex 2 improves with every edge. Dijkstra that expands stale entries then takes quadratic
/// time.
GraphCase ever_better(const GraphPromises& promises) {
  const auto half = static_cast<int>(promises.edges.high / 2);
  GraphCase input{.graph = {.vertex_count = 3}, .pairs = {{0, 2}}};
  for (int left = half; left > 0; --left) input.graph.edges.push_back({0, 1, left});
  input.graph.edges.insert(input.graph.edges.end(), half, {1, 2, promises.weights.high});
  return input;
}

/// Every edge lowers a distance in every pass, which takes the sums far below 32 bits.
GraphCase ever_lower(const GraphPromises& promises) {
  const auto count = static_cast<Vertex>(promises.vertices.high);
  GraphCase input{.graph = {.vertex_count = count}, .pairs = {{0, 0}}};
  for (int at = 0; at < promises.edges.high; ++at)
    input.graph.edges.push_back({at % count, (at + 1) % count, promises.weights.low});
  return input;
}

/// The start is the end, and a way round back to it is no answer.
GraphCase going_nowhere(Vertex count) {
  GraphCase input{.graph = {.vertex_count = count}, .pairs = {{0, 0}}, .is_corner = true};
  for (Vertex from = 0; from < count; ++from)
    input.graph.edges.push_back({from, (from + 1) % count, 1});
  return input;
}

}  // namespace

GraphCase small_graph(const GraphLayout& layout, const GraphPromises& promises, Random& random,
                      int index) {
  const int most = index < 150 ? 2 + (index / 20) : std::min(index / 12, 60);
  const auto count = static_cast<Vertex>(random.between(promises.vertices.low, most));
  const auto shape = static_cast<Shape>(promises.no_way.empty() && count > 6 ? 1 + random.below(2)
                                                                             : random.below(4));
  const auto weights = static_cast<Weights>(random.chance(25) ? 5 : random.below(5));
  return Maker(layout, promises, random, {count, 1 + random.below(3 * count), shape, weights})
      .make();
}

std::optional<GraphCase> large_graph(const GraphLayout& layout, const GraphPromises& promises,
                                     Random& random, int index) {
  const auto count = static_cast<Vertex>(promises.vertices.high);
  const auto edges = static_cast<int>(promises.edges.high);
  std::vector<Recipe> recipes = {{count, count - 1, Shape::chain, Weights::heaviest}};
  if (promises.weights.low < 0) {
    recipes.push_back({count, 3 * count / 2, Shape::tree, Weights::lowest});
    recipes.push_back({count, edges, Shape::chain, Weights::tilted});
  }
  recipes.push_back({count, edges, Shape::tree, Weights::any});
  if (index == std::ssize(recipes) && promises.no_way.empty()) return ever_better(promises);
  if (index == std::ssize(recipes) && promises.weights.low < 0) return ever_lower(promises);
  if (const int corner = index - static_cast<int>(recipes.size()) - 1;
      layout.route_last && corner >= 0 && corner < 2)
    return going_nowhere(corner + 1);
  if (index >= std::ssize(recipes)) return std::nullopt;
  return Maker(layout, promises, random, recipes[index]).make();
}

}  // namespace pathlight
