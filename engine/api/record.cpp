#include "api/run.hpp"
#include "trace/recorder.hpp"

namespace pathlight {

Line round_of(Algorithm algorithm) {
  if (algorithm == Algorithm::bellman_ford) return Line::pass;
  return algorithm == Algorithm::floyd_warshall ? Line::pivot : Line::pop;
}

Trace record(Network& network, Algorithm algorithm, Ends ends) {
  Recorder recorder(round_of(algorithm));
  run(network, algorithm, ends, recorder);
  return recorder.finish();
}

}  // namespace pathlight
