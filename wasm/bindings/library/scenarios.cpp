#include <emscripten/bind.h>

#include "api/grids.hpp"
#include "api/inputs.hpp"
#include "contents.hpp"
#include "convert.hpp"
#include "read_options.hpp"
#include "text.hpp"

namespace pathlight::bindings {
namespace {

val scenario_lengths(const val& options, const std::string& scenarios) {
  const auto read = load_grid(take_text(), options_from(options), contents().problems);
  if (!read) return object({{"error", to_js(read.error())}});
  return result_of(read_scenarios(scenarios, read->grid), [&](const std::vector<Scenario>& all) {
    return object({{"lengths", copy_as<Distance>(solve_scenarios(read->grid, all))},
                   {"scale", val(read->grid.scale())}});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(scenarios) { emscripten::function("solveScenarios", &scenario_lengths); }

}  // namespace pathlight::bindings
