#include "api/run.hpp"
#include "trace/recorder.hpp"

namespace pathlight {

Trace record(Network& network, Algorithm algorithm, Ends ends) {
  Line round = Line::pop;
  if (algorithm == Algorithm::bellman_ford) round = Line::pass;
  if (algorithm == Algorithm::floyd_warshall) round = Line::pivot;
  Recorder recorder(round);
  run(network, algorithm, ends, recorder);
  return recorder.finish();
}

}  // namespace pathlight
