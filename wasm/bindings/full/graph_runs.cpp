// The runs of a graph that a plain figure does without.

#include <emscripten/bind.h>

#include "api/estimates.hpp"
#include "api/flood.hpp"
#include "api/ties.hpp"
#include "api/wrong_runs.hpp"
#include "contents.hpp"
#include "convert.hpp"
#include "resident.hpp"
#include "trace/heap_layout.hpp"

namespace pathlight::bindings {
namespace {

/// Requires a name that `pickAlgorithm` gave.
val flood_resident(const std::string& algorithm, Vertex source, Vertex target) {
  return to_js(
      flood(*resident(), algorithm_named(algorithm), {source, target}, contents().fast_paths));
}

/// Requires that `wanted` names an algorithm.
val wrong_resident(const std::string& mistake, Distance form, const std::string& wanted,
                   Vertex source) {
  return result_of(run_wrongly(*resident(), mistake, form, algorithm_named(wanted), source),
                   [](const WrongRun& run) {
                     return object({{"algorithm", to_js(run.algorithm->name)},
                                    {"trace", to_js(run.trace)},
                                    {"mistake", to_js(run, val::object())}});
                   });
}

val record_with_heap(const std::string& algorithm, Vertex source, Vertex target) {
  Trace trace = record(*resident(), algorithm_named(algorithm), {source, target});
  add_heap_layout(trace);
  return to_js(trace);
}

val ties(Vertex source, Vertex target, const val& row) {
  const Ties found = ties_of(*resident(), {source, target}, items_from<Distance, Distance>(row));
  return object({{"count", val(found.count)}, {"edges", copy_as<EdgeId>(found.edges)}});
}

void give_estimates(const val& estimates) {
  resident()->give_estimates(items_from<Distance, Distance>(estimates));
}

val review(Vertex target) {
  const EstimateReview found = review_estimates(*resident(), target);
  return object({{"values", copy_as<Distance>(found.estimates)},
                 {"remaining", copy_as<Distance>(found.remaining)},
                 {"tooHigh", copy_as<Vertex>(found.too_high)},
                 {"inconsistent", copy_as<EdgeId>(found.inconsistent)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(graph_runs) {
  emscripten::function("flood", &flood_resident);
  emscripten::function("recordWithHeap", &record_with_heap);
  emscripten::function("ties", &ties);
  emscripten::function("giveEstimates", &give_estimates);
  emscripten::function("reviewEstimates", &review);
  emscripten::function("recordMistake", &wrong_resident);
}

}  // namespace pathlight::bindings
