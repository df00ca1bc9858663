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

val grid_to_js(const ReadGrid& read, Algorithm algorithm) {
  const Grid& grid = read.grid;
  return object({
      {"rows", val(grid.rows)},
      {"columns", val(grid.columns)},
      {"moves", to_js(moves_names[static_cast<std::size_t>(grid.moves)])},
      {"costs", copy_as<std::uint8_t>(grid.costs)},
      {"scale", val(grid.scale())},
      {"starts", copy_as<Vertex>(read.starts)},
      {"goal", val(read.goal)},
      {"notes", to_js(read.notes)},
      {"algorithm", to_js(name_of(algorithm))},
  });
}

val run_to_js(const GridRun& run) {
  val result = grid_to_js(run.read, run.algorithm);
  result.set("distance", run.distance);
  result.set("route", to_js(run.route));
  result.set("trace", to_js(run.trace));
  return result;
}

val flood_to_js(const GridFlood& run) {
  return object({{"grid", grid_to_js(run.read, run.algorithm)}, {"flood", to_js(run.flood)}});
}

template <auto Search, auto Convert>
val search_text(const val& options, const std::string& algorithm, const std::string& starts,
                const std::string& goal) {
  auto read = load_grid(take_text(), reading_from(options));
  if (!read) return object({{"error", to_js(read.error())}});
  place_ends(*read, starts, goal);
  return result_of(Search(std::move(*read), algorithm), Convert);
}

}  // namespace

EMSCRIPTEN_BINDINGS(grids) {
  emscripten::function("recordGrid", &search_text<run_grid, run_to_js>);
  emscripten::function("floodGrid", &search_text<flood_grid, flood_to_js>);
}

}  // namespace pathlight::bindings
