#include "api/flood.hpp"

#include "api/run.hpp"

namespace pathlight {

Flood flood(Network& network, Algorithm algorithm, Ends ends) {
  const EdgeList& list = network.list();
  SettleOrder order(list.vertex_count, ends.target);
  Solution solution = list.positions.empty() ? solve(network, algorithm, ends)
                                             : run(network, algorithm, ends, order);
  return flood_of(list, std::move(solution), order.finish(), algorithm == Algorithm::a_star);
}

}  // namespace pathlight
