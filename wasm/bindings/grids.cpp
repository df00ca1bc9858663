#include "api/grids.hpp"

#include <emscripten/bind.h>

#include <cstdint>
#include <string>

#include "api/inputs.hpp"
#include "convert.hpp"
#include "reading.hpp"
#include "text.hpp"

namespace pathlight::bindings {
namespace {

val run_to_js(const GridRun& run) {
  const Grid& grid = run.read.grid;
  return object({
      {"rows", val(grid.rows)},
      {"columns", val(grid.columns)},
      {"moves", to_js(moves_names[static_cast<std::size_t>(grid.moves)])},
      {"costs", copy_as<std::uint8_t>(grid.costs)},
      {"scale", val(grid.scale())},
      {"starts", copy_as<Vertex>(run.read.starts)},
      {"goal", val(run.read.goal)},
      {"notes", to_js(run.read.notes)},
      {"algorithm", to_js(name_of(run.algorithm))},
      {"distance", val(run.distance)},
      {"route", to_js(run.route)},
      {"trace", to_js(run.trace)},
  });
}

val record_grid(const val& options, const std::string& algorithm, const std::string& starts,
                const std::string& goal) {
  auto read = load_grid(take_text(), reading_from(options));
  if (!read) return object({{"error", to_js(read.error())}});
  place_ends(*read, starts, goal);
  return result_of(run_grid(std::move(*read), algorithm), run_to_js);
}

val scenario_lengths(const val& options, const std::string& scenarios) {
  const auto read = load_grid(take_text(), reading_from(options));
  if (!read) return object({{"error", to_js(read.error())}});
  return result_of(read_scenarios(scenarios, read->grid), [&](const std::vector<Scenario>& all) {
    return object({{"lengths", copy_as<Distance>(solve_scenarios(read->grid, all))},
                   {"scale", val(read->grid.scale())}});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(grids) {
  emscripten::function("recordGrid", &record_grid);
  emscripten::function("solveScenarios", &scenario_lengths);
}

}  // namespace pathlight::bindings
