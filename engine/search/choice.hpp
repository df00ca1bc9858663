#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "graph/edge_list.hpp"

namespace pathlight {

/// The first four come cheapest first.
enum class Algorithm : std::uint8_t {
  bfs,
  zero_one_bfs,
  dijkstra,
  bellman_ford,
  floyd_warshall,
  a_star
};

inline constexpr auto algorithm_names = std::to_array<std::string_view>(
    {"bfs", "zero-one-bfs", "dijkstra", "bellman-ford", "floyd-warshall", "a-star"});

constexpr std::string_view name_of(Algorithm algorithm) {
  return algorithm_names[static_cast<std::size_t>(algorithm)];
}

std::optional<Algorithm> algorithm_named(std::string_view name);

/// The first edge to break each algorithm's condition, or `none`.
struct Conditions {
  EdgeId unequal = none;
  EdgeId not_zero_or_one = none;
  EdgeId negative = none;

  /// `one` is the number 1 at the graph's scale.
  static Conditions of(const EdgeList& list, Distance one);

  [[nodiscard]] EdgeId objection(Algorithm algorithm) const;
  [[nodiscard]] Algorithm cheapest() const;
};

}  // namespace pathlight
