#include <emscripten/bind.h>

#include <array>

#include "algorithms/algorithm.hpp"
#include "convert.hpp"

namespace pathlight::bindings {
namespace {

constexpr std::array needs_names = {"equal", "zero-or-one", "no-negative", "nothing", "no-cycle"};
constexpr std::array frontier_names = {"queue", "deque", "heap", "none", "stack"};
constexpr std::array scope_names = {"source", "target", "pairs", "order"};

/// The build asks for this once, and writes it into the module `#algorithms`.
val list_algorithms() {
  return array_of(all_algorithms(), [](const Algorithm& algorithm) {
    return object({
        {"name", to_js(algorithm.name)},
        {"needs", to_js(needs_names[std::to_underlying(algorithm.needs)])},
        {"frontier", to_js(frontier_names[std::to_underlying(algorithm.frontier)])},
        {"scope", to_js(scope_names[std::to_underlying(algorithm.scope)])},
        {"round", to_js(algorithm.round)},
        {"isDrawnOnly", val(algorithm.reach == Reach::drawn)},
        {"steers", val(algorithm.steers)},
    });
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(algorithms) { emscripten::function("algorithms", &list_algorithms); }

}  // namespace pathlight::bindings
