#include <emscripten/bind.h>

#include "api/inputs.hpp"
#include "api/wrong_runs.hpp"
#include "convert.hpp"
#include "reading.hpp"
#include "resident.hpp"
#include "text.hpp"

namespace pathlight::bindings {
namespace {

val wrong_to_js(Result<WrongRun> result) {
  return result_of(std::move(result), [](const WrongRun& run) {
    return object({
        {"trace", to_js(run.trace)},
        {"algorithm", to_js(name_of(run.algorithm))},
        {"right", to_js(name_of(run.right))},
        {"partsAt", val(run.parts_at)},
        {"actual", copy_as<Distance>(run.actual)},
        {"expected", copy_as<Distance>(run.expected)},
        {"meals", to_js(run.meals)},
    });
  });
}

// Each takes an input on which the right run has succeeded.

val on_graph(const std::string& mistake, Distance form, const std::string& wanted, Vertex source) {
  const Algorithm algorithm = algorithm_named(wanted).value_or(Algorithm::dijkstra);
  return wrong_to_js(run_wrongly(*resident(), mistake, form, algorithm, source));
}

val on_grid(const std::string& mistake, const val& options, const std::string& algorithm,
            const std::string& starts, const std::string& goal) {
  ReadGrid read = *load_grid(take_text(), reading_from(options));
  place_ends(read, starts, goal);
  return wrong_to_js(run_wrongly(*run_grid(std::move(read), algorithm), mistake));
}

val on_board(const std::string& mistake) {
  return wrong_to_js(run_wrongly(*run_elephant(take_text()), mistake));
}

val on_sea(const std::string& mistake) {
  return wrong_to_js(run_wrongly(*run_shark(take_text()), mistake));
}

}  // namespace

EMSCRIPTEN_BINDINGS(mistakes) {
  emscripten::function("wrongOnGraph", &on_graph);
  emscripten::function("wrongOnGrid", &on_grid);
  emscripten::function("wrongElephant", &on_board);
  emscripten::function("wrongShark", &on_sea);
}

}  // namespace pathlight::bindings
