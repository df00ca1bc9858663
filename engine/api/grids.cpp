#include "api/grids.hpp"

#include <algorithm>

#include "algorithms/table.hpp"
#include "fast/grid_routes.hpp"
#include "text/characters.hpp"
#include "trace/recorder.hpp"

namespace pathlight {
namespace {

struct CostRange {
  int least = Grid::dearest;
  int most = 0;
};

CostRange costs_of(const Grid& grid) {
  CostRange range;
  for (const std::uint8_t cost : grid.costs) {
    if (cost != Grid::wall)
      range = {std::min<int>(range.least, cost), std::max<int>(range.most, cost)};
  }
  return range;
}

struct GridSearch {
  const ReadGrid& read;

  [[nodiscard]] SpaceGraph<Grid> graph() const { return SpaceGraph(read.grid); }
  [[nodiscard]] Sources sources() const { return read.starts; }
  [[nodiscard]] Vertex target() const { return read.goal; }
  [[nodiscard]] StopAt goal() const { return {read.goal}; }
  [[nodiscard]] OpenBoard estimate() const {
    return {read.grid, read.goal, costs_of(read.grid).least};
  }
};

std::vector<Vertex> cells_named(ReadGrid& read, std::string_view names) {
  std::string bare(names);
  std::ranges::replace_if(bare, [](char c) { return c == '(' || c == ')'; }, ' ');
  std::string_view text = bare;
  std::vector<Vertex> cells;
  const auto next = [&] {
    text = trimmed(text);
    skip_separators(text);
    return std::clamp<std::int64_t>(parse_integer(take_word(text)).value_or(none), none, INT32_MAX);
  };
  while (!trimmed(text).empty()) {
    const Point at{static_cast<int>(next()), static_cast<int>(next())};
    if (!read.grid.holds(at) || !read.grid.is_open(read.grid.cell(at))) {
      read.notes.push_back(message("no-such-cell", 0, {at.row, at.column}));
    } else if (std::ranges::find(cells, read.grid.cell(at)) == cells.end()) {
      cells.push_back(read.grid.cell(at));
    }
  }
  return cells;
}

}  // namespace

void place_ends(ReadGrid& read, std::string_view starts, std::string_view goal) {
  if (auto cells = cells_named(read, starts); !cells.empty()) read.starts = std::move(cells);
  if (goal == "none") {
    read.goal = none;
  } else if (const auto cells = cells_named(read, goal); !cells.empty()) {
    read.goal = cells.front();
  }
}

Result<const Algorithm*> pick_algorithm(const ReadGrid& read, std::string_view name) {
  const auto [least, most] = costs_of(read.grid);
  const bool one_length = read.grid.moves != Moves::eight;
  // A grid has no list of edges, so any id stands for the one that objects.
  const Conditions conditions{.unequal = one_length && least == most ? none : 0,
                              .not_zero_or_one = one_length && most <= 1 ? none : 0};
  const Algorithm& fits = conditions.cheapest();
  if (name == "auto") return &fits;

  const Algorithm* algorithm = find_algorithm(name);
  if (algorithm == nullptr) return fail("unknown-algorithm", 0, {name});
  const std::initializer_list<Quoted> values = {fits.name, name};
  if (algorithm->frontier == Frontier::none || algorithm->reach == Reach::drawn)
    return fail("needs-graph", 0, values);
  if (algorithm->scope == Scope::target && read.goal == none)
    return fail("needs-target", 0, values);
  if (conditions.objection(*algorithm) == none) return algorithm;
  if (algorithm->needs == Needs::equal) return fail("needs-equal-moves", 0, values);
  return fail("needs-zero-or-one-moves", 0, values);
}

GridRun record_grid(const ReadGrid& read, const Algorithm& algorithm) {
  assert(pick_algorithm(read, algorithm.name));
  Recorder recorder(algorithm.round, {.stops = false});
  Solution solution = run(algorithm, GridSearch{read}, recorder);
  PathTree tree(0);
  tree.distance = std::move(solution.distances);
  tree.parent = std::move(solution.parents);

  GridRun result{.distance = 0, .trace = recorder.finish()};
  if (read.goal != none) {
    result.distance = tree.distance[read.goal];
    result.route = route_to(SpaceGraph(read.grid), tree, read.goal);
  } else {
    for (const Distance distance : tree.distance) {
      if (distance != infinity) result.distance = std::max(result.distance, distance);
    }
  }
  return result;
}

Flood flood_grid(const ReadGrid& read, const Algorithm& algorithm) {
  assert(pick_algorithm(read, algorithm.name));
  SettleOrder order(read.grid.cell_count(), read.goal);
  Solution solution = run(algorithm, GridSearch{read}, order);
  return flood_of(SpaceGraph(read.grid), std::move(solution), order.finish(), read.goal != none);
}

std::vector<Distance> solve_scenarios(const Grid& grid, std::span<const Scenario> scenarios) {
  GridRoutes routes(grid, costs_of(grid).least);
  std::vector<Distance> lengths;
  for (const auto [start, goal] : scenarios) lengths.push_back(routes.length(start, goal));
  return lengths;
}

}  // namespace pathlight
