#include "mistakes/graph_mistake.hpp"

#include <array>

namespace pathlight {
namespace {

constexpr std::array listed = {
    &mistakes::bfs_on_weights, &mistakes::zero_one_first_sight, &mistakes::dijkstra_first_sight,
    &mistakes::settle_once,    &mistakes::relax_from_infinity,  &mistakes::overflow,
    &mistakes::k_innermost,    &mistakes::last_parallel_edge,   &mistakes::small_infinity};

}  // namespace

std::span<const GraphMistake* const> all_graph_mistakes() { return listed; }

const GraphMistake* find_graph_mistake(std::string_view name) {
  for (const GraphMistake* mistake : listed) {
    if (mistake->name == name) return mistake;
  }
  return nullptr;
}

const Algorithm& algorithm_of(const GraphMistake& mistake, const Algorithm& wanted) {
  const bool follows = mistake.in_any_algorithm && wanted.frontier == Frontier::none;
  return algorithm_named(follows ? wanted.name : mistake.algorithm);
}

}  // namespace pathlight
