#pragma once

#include <string_view>
#include <vector>

#include "space/grid.hpp"
#include "text/edge_builder.hpp"

namespace pathlight {

struct ReadGrid {
  Grid grid;
  std::vector<Vertex> starts;
  Vertex goal = none;
  std::vector<Message> notes;
};

/// Rows of digits or of `#.`, with `S`, `G` and cells such as `(S5)`, or a Moving AI map.
Result<ReadGrid> read_grid(std::string_view text, const ReadOptions& reading);
bool looks_like_grid(std::string_view text);

/// The open cells as vertices named `row,column`, for the algorithms that want a list of edges.
Result<ReadGraph> graph_of(const ReadGrid& read);
Result<ReadGraph> read_grid_graph(std::string_view text, const ReadOptions& reading);

struct Scenario {
  Vertex start;
  Vertex goal;
};

/// A Moving AI `.scen` file for `grid`.
Result<std::vector<Scenario>> read_scenarios(std::string_view text, const Grid& grid);

}  // namespace pathlight
