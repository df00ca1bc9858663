#include "api/puzzles.hpp"

#include <emscripten/bind.h>

#include <array>
#include <cstdint>

#include "convert.hpp"
#include "text.hpp"

namespace pathlight::bindings {
namespace {

val way_of(const ElephantMove& move) {
  return array_of(std::array{move.first, move.second, move.landing},
                  [](Point point) { return val::array(std::vector{point.row, point.column}); });
}

val record_elephant() {
  return result_of(run_elephant(take_text()), [](const ElephantRun& run) {
    std::vector<Vertex> pieces;
    for (Vertex at = 0; at < run.board.vertex_count(); ++at) {
      if (run.board.pieces[at]) pieces.push_back(at);
    }
    const auto count = [](Distance moves) {
      return moves == infinity ? none : static_cast<int>(moves);
    };
    return object({
        {"elephant", val(run.board.elephant)},
        {"king", val(run.board.king)},
        {"pieces", val::array(pieces)},
        {"moves", array_of(run.moves, count)},
        {"ways", array_of(elephant_moves, way_of)},
        {"route", to_js(run.route)},
        {"trace", to_js(run.trace)},
    });
  });
}

val record_shark() {
  return result_of(run_shark(take_text()), [](const SharkRun& run) {
    return object({
        {"side", val(run.sea.rows)},
        {"fish", copy_as<std::uint8_t>(run.sea.fish)},
        {"shark", val(run.sea.shark)},
        {"meals", to_js(run.meals)},
        {"trace", to_js(run.trace)},
    });
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzles) {
  emscripten::function("recordElephant", &record_elephant);
  emscripten::function("recordShark", &record_shark);
}

}  // namespace pathlight::bindings
