#include "api/flood.hpp"

#include "algorithms/table.hpp"

namespace pathlight {

Flood flood(Network& network, const Algorithm& algorithm, Ends ends, FastPaths fast) {
  assert(algorithm.scope != Scope::pairs && algorithm.reach == Reach::any);
  const EdgeList& list = network.list();
  SettleOrder order(list.vertex_count, ends.target);
  Solution solution = list.positions.empty() ? solve(network, algorithm, ends, fast, basic_loops())
                                             : run(algorithm, GraphSearch{network, ends}, order);
  return flood_of(list, std::move(solution), order.finish(), algorithm.scope == Scope::target);
}

}  // namespace pathlight
