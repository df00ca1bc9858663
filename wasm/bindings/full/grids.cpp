#include "api/grids.hpp"

#include <emscripten/bind.h>

#include <cstdint>
#include <functional>
#include <string>

#include "api/inputs.hpp"
#include "contents.hpp"
#include "convert.hpp"
#include "read_options.hpp"
#include "text.hpp"

namespace pathlight::bindings {
namespace {

val grid_to_js(const ReadGrid& read, const Algorithm& algorithm) {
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
      {"algorithm", to_js(algorithm.name)},
  });
}

Result<val> recorded(const ReadGrid& read, const Algorithm& algorithm, std::string_view mistake) {
  if (mistake.empty()) {
    const GridRun run = record_grid(read, algorithm);
    val result = grid_to_js(read, algorithm);
    result.set("distance", run.distance);
    result.set("route", to_js(run.route));
    result.set("trace", to_js(run.trace));
    return result;
  }
  auto run = run_wrongly(read, mistake, algorithm);
  if (!run) return pass_on(run);
  val result = grid_to_js(read, *run->algorithm);
  result.set("distance", run->actual.front());
  result.set("route", val::null());
  result.set("trace", to_js(run->trace));
  result.set("mistake", to_js(*run, object({{"algorithm", to_js(algorithm.name)},
                                            {"distance", val(run->expected.front())},
                                            {"route", to_js(run->right_route)}})));
  return result;
}

/// A grid of more than `mostStepped` cells is flooded, and any other recorded.
Result<val> search(const val& request) {
  const auto text = [&](const char* name) { return request[name].as<std::string>(); };
  auto read = load_grid(take_text(), options_from(request["reading"]), contents().problems);
  if (!read) return pass_on(read);
  place_ends(*read, text("source"), text("target"));
  auto picked = pick_algorithm(*read, text("algorithm"));
  if (!picked) return pass_on(picked);
  if (read->grid.cell_count() <= request["mostStepped"].as<double>())
    return recorded(*read, **picked, text("mistake"));
  return object(
      {{"grid", grid_to_js(*read, **picked)}, {"flood", to_js(flood_grid(*read, **picked))}});
}

val search_text(const val& request) { return result_of(search(request), std::identity()); }

}  // namespace

EMSCRIPTEN_BINDINGS(grids) { emscripten::function("searchGrid", &search_text); }

}  // namespace pathlight::bindings
