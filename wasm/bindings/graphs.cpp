#include <emscripten/bind.h>

#include <cstddef>
#include <cstdint>
#include <memory>

#include "api/inputs.hpp"
#include "api/solve.hpp"
#include "contents.hpp"
#include "convert.hpp"
#include "read_options.hpp"
#include "resident.hpp"
#include "text.hpp"

namespace pathlight::bindings {
namespace {

// wasm/src/graph/store.ts reads edges in this layout.
static_assert(sizeof(Edge) == 16 && offsetof(Edge, to) == 4 && offsetof(Edge, weight) == 8);

val read_resident(const val& options) {
  const ReadOptions reading = options_from(options);
  const bool is_city = reading.format == "city" && contents().read_city != nullptr;
  auto read = is_city ? contents().read_city(take_text())
                      : load_graph(take_text(), reading, contents().problems);
  return result_of(std::move(read), [](ReadGraph& graph) {
    resident() = std::make_unique<Network>(std::move(graph.list), graph.scale);
    return object({
        {"format", to_js(graph.format)},
        {"directed", val(resident()->list().directed)},
        {"vertexCount", val(resident()->list().vertex_count)},
        {"scale", val(graph.scale)},
        {"names", copy_as<std::uint8_t>(graph.names)},
        {"firstNumber", val(graph.first_number)},
        {"lines", copy_as<std::int32_t>(graph.lines)},
        {"positions", copy_as<double>(resident()->list().positions)},
        {"source", val(graph.source)},
        {"target", val(graph.target)},
        {"notes", to_js(graph.notes)},
    });
  });
}

val edges_view() { return view_as<std::int32_t>(resident()->list().edges); }

void drop_resident() { resident().reset(); }

void restore_resident(const val& edges, Vertex vertex_count, bool directed, int scale) {
  EdgeList list{.vertex_count = vertex_count,
                .directed = directed,
                .edges = items_from<Edge, std::int32_t>(edges)};
  resident() = std::make_unique<Network>(std::move(list), scale);
}

void place_resident(const val& positions) {
  resident()->place(items_from<Position, double>(positions));
}

val pick(const std::string& name, Vertex target) {
  return result_of(pick_algorithm(*resident(), name, target, contents().loops),
                   [](const Algorithm* found) { return to_js(found->name); });
}

val explain() { return to_js(explain_auto(*resident())); }

// These two require a name that `pick` gave.

val solve_resident(const std::string& algorithm, Vertex source, Vertex target) {
  const Solution solution = solve(*resident(), algorithm_named(algorithm), {source, target},
                                  contents().fast_paths, contents().loops);
  return object({
      {"distances", copy_as<Distance>(solution.distances)},
      {"parents", copy_as<EdgeId>(solution.parents)},
      {"cycle", to_js(solution.cycle)},
  });
}

val record_resident(const std::string& algorithm, Vertex source, Vertex target) {
  return to_js(record(*resident(), algorithm_named(algorithm), {source, target}, contents().loops));
}

val parents(Vertex source, const val& row) {
  return copy_as<EdgeId>(
      parents_from_row(*resident(), source, items_from<Distance, Distance>(row)));
}

}  // namespace

std::unique_ptr<Network>& resident() {
  static std::unique_ptr<Network> network;
  return network;
}

EMSCRIPTEN_BINDINGS(graphs) {
  emscripten::function("readGraph", &read_resident);
  emscripten::function("placeVertices", &place_resident);
  emscripten::function("edgesView", &edges_view);
  emscripten::function("dropGraph", &drop_resident);
  emscripten::function("restoreGraph", &restore_resident);
  emscripten::function("pickAlgorithm", &pick);
  emscripten::function("explainAuto", &explain);
  emscripten::function("solve", &solve_resident);
  emscripten::function("record", &record_resident);
  emscripten::function("parentsFromRow", &parents);
}

}  // namespace pathlight::bindings
