#include "api/estimates.hpp"

#include "search/dijkstra.hpp"

namespace pathlight {

EstimateReview review_estimates(Network& network, Vertex target) {
  const GraphEstimate estimate = network.estimate_to(target);
  Silent silent;
  EstimateReview review{.remaining = dijkstra(network.backward(), {&target, 1}, silent).distance};
  for (Vertex vertex = 0; vertex < network.list().vertex_count; ++vertex) {
    review.estimates.push_back(estimate(vertex));
    if (estimate(vertex) > review.remaining[vertex]) review.too_high.push_back(vertex);
  }
  network.list().for_each_arc([&](Vertex from, Vertex to, EdgeId edge, Distance weight) {
    if (estimate(from) > weight + estimate(to)) review.inconsistent.push_back(edge);
  });
  return review;
}

}  // namespace pathlight
