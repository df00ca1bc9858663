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

  /// With every edge turned round, under the same id.
  const Csr& backward() {
    if (!list_.directed) return adjacency();
    if (backward_) return *backward_;
    turned_ = {list_.vertex_count, true, list_.edges};
    for (Edge& edge : turned_.edges) std::swap(edge.from, edge.to);
    return backward_.emplace(turned_);
  }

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

  /// Requires one for each vertex, from 0 up to `distance_bound`, or none at all.
  void give_estimates(std::vector<Distance> estimates) { estimates_ = std::move(estimates); }

  [[nodiscard]] bool can_estimate() const {
    return !estimates_.empty() || !list_.positions.empty();
  }

  /// Requires `can_estimate`.
  GraphEstimate estimate_to(Vertex target) {
    if (!rate_ && estimates_.empty()) rate_ = least_rate(list_);
    return {estimates_, {list_.positions, target, rate_.value_or(0)}};
  }

 private:
  EdgeList list_;
  Conditions conditions_;
  std::optional<Csr> adjacency_;
  EdgeList turned_;
  std::optional<Csr> backward_;
  std::optional<PackedGraph> packed_;
  std::vector<Distance> estimates_;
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
