#pragma once

#include <optional>

#include "algorithms/algorithm.hpp"
#include "fast/packed_graph.hpp"
#include "graph/csr.hpp"
#include "search/estimates.hpp"
#include "search/path_tree.hpp"

namespace pathlight {

/// A graph that is ready to be solved many times.
class Network {
 public:
  Network(EdgeList list, int scale) : list_(std::move(list)) {
    Distance one = 1;
    for (int i = 0; i < scale && one != infinity; ++i)
      one = one < distance_bound / 10 ? one * 10 : infinity;
    conditions_ = Conditions::of(list_, one);
  }

  // The adjacency arrays point into the edge list.
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  [[nodiscard]] const EdgeList& list() const { return list_; }
  [[nodiscard]] const Conditions& conditions() const { return conditions_; }

  const Csr& adjacency() { return adjacency_ ? *adjacency_ : adjacency_.emplace(list_); }

  /// Null where a weight is too large for it.
  const PackedGraph* packed() {
    if (!packed_ && PackedGraph::holds(list_)) packed_.emplace(list_);
    return packed_ ? &*packed_ : nullptr;
  }

  /// Requires one for each vertex, or none at all.
  void place(std::vector<Position> positions) {
    assert(positions.empty() || std::ssize(positions) == list_.vertex_count);
    list_.positions = std::move(positions);
    rate_.reset();
  }

  /// Requires positions.
  StraightLine estimate_to(Vertex target) {
    if (!rate_) rate_ = least_rate(list_);
    return {list_.positions, target, *rate_};
  }

 private:
  EdgeList list_;
  Conditions conditions_;
  std::optional<Csr> adjacency_;
  std::optional<PackedGraph> packed_;
  std::optional<double> rate_;
};

struct Ends {
  Vertex source = none;
  Vertex target = none;
};

struct Solution {
  /// One for each vertex, or for all pairs the whole matrix.
  std::vector<Distance> distances;
  /// Empty for all pairs, whose paths come from `parents_from_row`.
  std::vector<EdgeId> parents;
  Route cycle;
};

/// The same distances sooner, or nothing where the plain loop should run.
using FastPath = std::optional<Solution> (*)(Network& network, Ends ends);

}  // namespace pathlight
