// The runs of a graph that a plain figure does without.

#include <emscripten/bind.h>

#include "api/flood.hpp"
#include "api/wrong_runs.hpp"
#include "contents.hpp"
#include "convert.hpp"
#include "resident.hpp"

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

}  // namespace

EMSCRIPTEN_BINDINGS(graph_runs) {
  emscripten::function("flood", &flood_resident);
  emscripten::function("recordMistake", &wrong_resident);
}

}  // namespace pathlight::bindings
