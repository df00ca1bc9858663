// What a course shows beside a run: the heap, the ties, and how good the estimates are.

#include <emscripten/bind.h>

#include "api/estimates.hpp"
#include "api/solve.hpp"
#include "api/ties.hpp"
#include "convert.hpp"
#include "resident.hpp"
#include "trace/heap_layout.hpp"

namespace pathlight::bindings {
namespace {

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

EMSCRIPTEN_BINDINGS(findings) {
  emscripten::function("recordWithHeap", &record_with_heap);
  emscripten::function("ties", &ties);
  emscripten::function("giveEstimates", &give_estimates);
  emscripten::function("reviewEstimates", &review);
}

}  // namespace pathlight::bindings
