#pragma once

#include <array>
#include <cstdint>
#include <ranges>
#include <vector>

#include "algorithms/algorithm.hpp"
#include "core/random.hpp"
#include "graph/edge_list.hpp"

namespace pathlight::test {

enum class Weights : std::uint8_t {
  equal,
  zero_or_one,
  small,
  /// Up to the largest that the number rules allow, far past 2^53.
  huge,
  /// Negative edges, and cycles of weight zero, but no negative cycle where the graph is directed.
  shifted,
  mixed,
  huge_mixed,
};

inline constexpr std::array all_weights = {Weights::equal,     Weights::zero_or_one, Weights::small,
                                           Weights::huge,      Weights::shifted,     Weights::mixed,
                                           Weights::huge_mixed};

inline auto without_targets() {
  return std::views::filter(all_algorithms(), [](const Algorithm& algorithm) {
    return algorithm.scope != Scope::target && algorithm.reach == Reach::any;
  });
}

/// Ends are drawn freely among few vertices, so loops, parallel edges and unreachable parts are
/// common. Every third graph is undirected.
inline EdgeList random_graph(int seed, Weights weights) {
  Random random((seed * all_weights.size()) + static_cast<std::size_t>(weights));
  const Vertex count = 1 + random.below(9);
  const Distance heaviest = (distance_bound - 1) / count;
  const Distance common = random.below(4);
  std::vector<Distance> height(count);
  for (Distance& value : height) value = random.below(20);

  const auto weight = [&](Vertex from, Vertex to) -> Distance {
    switch (weights) {
      case Weights::equal:
        return common;
      case Weights::zero_or_one:
        return random.below(2);
      case Weights::small:
        return random.below(10);
      case Weights::huge:
        return heaviest - random.below(3);
      case Weights::shifted:
        return random.below(3) + height[from] - height[to];
      case Weights::mixed:
        return random.between(-3, 12);
      case Weights::huge_mixed:
        return (random.chance(30) ? -1 : 1) * (heaviest - random.below(3));
    }
    return 0;
  };
  EdgeList list{count, seed % 3 != 0, {}};
  for (int left = random.below((3 * count) + 1); left > 0; --left) {
    const Vertex from = random.below(count);
    const Vertex to = random.below(count);
    list.edges.push_back({from, to, weight(from, to)});
  }
  return list;
}

inline EdgeList complete_graph(Vertex count, Distance weight) {
  EdgeList list{count, true, {}};
  for (Vertex from = 0; from < count; ++from) {
    for (Vertex to = 0; to < count; ++to) {
      if (from != to) list.edges.push_back({from, to, weight});
    }
  }
  return list;
}

}  // namespace pathlight::test
