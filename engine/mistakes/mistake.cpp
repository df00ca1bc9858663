#include "mistakes/mistake.hpp"

#include <array>

namespace pathlight {
namespace {

constexpr std::array listed = {
    &mistakes::bfs_on_weights, &mistakes::zero_one_first_sight, &mistakes::dijkstra_first_sight,
    &mistakes::settle_once,    &mistakes::relax_from_infinity,  &mistakes::overflow,
    &mistakes::k_innermost,    &mistakes::last_parallel_edge,   &mistakes::small_infinity,
    &mistakes::never_blocked,  &mistakes::first_fish,           &mistakes::nine_left_behind,
    &mistakes::eats_equals,    &mistakes::avoids_equals,        &mistakes::count_not_reset};

}  // namespace

std::span<const Mistake* const> all_mistakes() { return listed; }

const Mistake* mistake_named(std::string_view name) {
  for (const Mistake* mistake : listed) {
    if (mistake->name == name) return mistake;
  }
  return nullptr;
}

Algorithm algorithm_of(const Mistake& mistake, Algorithm wanted) {
  const bool has_queue = wanted != Algorithm::bellman_ford && wanted != Algorithm::floyd_warshall;
  return mistake.in_any_algorithm && !has_queue ? wanted : mistake.algorithm;
}

}  // namespace pathlight
