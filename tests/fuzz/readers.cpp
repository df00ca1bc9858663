// A libFuzzer target for every reader. `npm run fuzz` builds and runs it.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "api/catalogue.hpp"
#include "api/inputs.hpp"
#include "generate/city.hpp"

namespace pathlight {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

/// What the algorithms and the library take on trust.
void check(const ReadGraph& graph) {
  const Vertex count = graph.list.vertex_count;
  require(graph.lines.size() == graph.list.edges.size());
  require(graph.names.empty() || std::ranges::count(graph.names, '\n') == count);
  require(graph.list.positions.empty() || std::ssize(graph.list.positions) == count);
  for (const Vertex end : {graph.source, graph.target}) require(end >= none && end < count);
  for (const auto [from, to, weight] : graph.list.edges) {
    require(from >= 0 && from < count && to >= 0 && to < count);
    require(std::abs(weight) <= distance_bound / count);
  }
}

void check(const ReadGrid& read) {
  const Vertex count = read.grid.cell_count();
  require(count > 0 && std::ssize(read.grid.costs) == count);
  for (const Vertex start : read.starts) require(start >= 0 && read.grid.is_open(start));
  require(read.goal == none || read.grid.is_open(read.goal));
}

/// The first two bytes choose the options.
ReadOptions reading_for(std::uint8_t format, std::uint8_t options) {
  constexpr std::array formats = {"auto",   "auto",   "auto",          "edges", "contest",
                                  "matrix", "dimacs", "matrix-market", "grid"};
  ReadOptions reading{.format = formats[format % formats.size()]};
  if (format >= 200) reading.format = all_problems()[format % all_problems().size()]->name;
  if (options < 128) return reading;
  if ((options & 1) != 0) reading.header = (options & 2) != 0;
  if ((options & 4) != 0) reading.separator = std::string_view(",;\t ")[options % 4];
  if ((options & 8) != 0) reading.first_number = options & 1;
  if ((options & 16) != 0) reading.directed = (options & 2) != 0;
  if ((options & 32) != 0) reading.decimal = ',';
  if ((options & 64) != 0) reading.weight = "2";
  return reading;
}

}  // namespace
}  // namespace pathlight

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace pathlight;
  if (size < 2) return 0;
  const std::string_view text(data + 2, size - 2);
  const ReadOptions reading = reading_for(data[0], data[1]);
  if (const auto grid = load_grid(text, reading, all_problems())) {
    check(*grid);
    // A huge board is legal, and only slow.
    if (grid->grid.cell_count() > 10'000) return 0;
  }
  const auto graph =
      reading.format == "city" ? read_city(text) : load_graph(text, reading, all_problems());
  if (graph) check(*graph);
  const Grid board{{.rows = 3, .columns = 4}};
  if (const auto scenarios = read_scenarios(text, board)) {
    for (const auto [start, goal] : *scenarios) require(start >= 0 && std::max(start, goal) < 12);
  }
  return 0;
}
