#include "api/inputs.hpp"

#include "text/read_graph.hpp"

namespace pathlight {

Result<ReadGraph> load_graph(std::string_view text, const ReadOptions& reading, Problems problems) {
  const auto found = find_problem(problems, reading.format);
  if (!found) return read_graph(text, reading);
  const Problem& problem = **found;
  if (problem.as_graph == nullptr && problem.as_grid == nullptr) return read_graph(text, reading);
  if (problem.as_graph == nullptr) {
    auto grid = problem.as_grid(text, reading.test_case);
    if (!grid) return pass_on(grid);
    return graph_of(*grid);
  }
  auto graph = problem.as_graph(text);
  if (graph) graph->format = problem.name;
  return graph;
}

Result<ReadGrid> load_grid(std::string_view text, const ReadOptions& reading, Problems problems) {
  const auto found = find_problem(problems, reading.format);
  if (found && (*found)->as_grid != nullptr) return (*found)->as_grid(text, reading.test_case);
  return read_grid(text, reading);
}

}  // namespace pathlight
