#include "algorithms/algorithm.hpp"

#include <algorithm>

#include "algorithms/table.hpp"

namespace pathlight {

std::span<const Algorithm> all_algorithms() {
  static constexpr auto all = column_of([](const auto& row) { return row.algorithm; });
  return all;
}

const Algorithm* find_algorithm(std::string_view name) {
  for (const Algorithm& algorithm : all_algorithms()) {
    if (algorithm.name == name) return &algorithm;
  }
  return nullptr;
}

const Algorithm& algorithm_named(std::string_view name) {
  const Algorithm* found = find_algorithm(name);
  assert(found != nullptr);
  return *found;
}

Conditions Conditions::of(const EdgeList& list, Distance one) {
  Conditions found;
  for (EdgeId edge = list.edge_count() - 1; edge >= 0; --edge) {
    const Distance weight = list.edges[edge].weight;
    if (weight != list.edges.front().weight) found.unequal = edge;
    if (weight != 0 && weight != one) found.not_zero_or_one = edge;
    if (weight < 0) found.negative = edge;
  }
  return found;
}

EdgeId Conditions::objection(const Algorithm& algorithm) const {
  switch (algorithm.needs) {
    case Needs::equal:
      return negative != none ? negative : unequal;
    case Needs::zero_or_one:
      return not_zero_or_one;
    case Needs::no_negative:
      return negative;
    default:
      return none;
  }
}

const Algorithm& Conditions::cheapest() const {
  return *std::ranges::find(all_algorithms(), none,
                            [&](const Algorithm& algorithm) { return objection(algorithm); });
}

}  // namespace pathlight
