#include "api/grids.hpp"

#include <algorithm>

#include "fast/grid_routes.hpp"
#include "search/a_star.hpp"
#include "search/bfs.hpp"
#include "search/dijkstra.hpp"
#include "search/estimates.hpp"
#include "search/zero_one_bfs.hpp"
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

Result<Algorithm> pick(const ReadGrid& read, std::string_view name) {
  const auto [least, most] = costs_of(read.grid);
  const bool one_length = read.grid.moves != Moves::eight;
  const bool equal = one_length && least == most;
  const bool zero_or_one = one_length && most <= 1;
  Algorithm fits = zero_or_one ? Algorithm::zero_one_bfs : Algorithm::dijkstra;
  if (equal) fits = Algorithm::bfs;
  if (name == "auto") return fits;

  const auto algorithm = algorithm_named(name);
  if (!algorithm) return fail("unknown-algorithm", 0, {name});
  const std::initializer_list<Quoted> values = {name_of(fits), name};
  switch (*algorithm) {
    case Algorithm::bfs:
      if (!equal) return fail("needs-equal-moves", 0, values);
      break;
    case Algorithm::zero_one_bfs:
      if (!zero_or_one) return fail("needs-zero-or-one-moves", 0, values);
      break;
    case Algorithm::a_star:
      if (read.goal == none) return fail("needs-target", 0, values);
      break;
    case Algorithm::dijkstra:
      break;
    default:
      return fail("needs-graph", 0, values);
  }
  return *algorithm;
}

template <Observer Watcher>
PathTree search(const ReadGrid& read, Algorithm algorithm, Watcher& watcher) {
  const Grid& grid = read.grid;
  const StopAt goal{read.goal};
  switch (algorithm) {
    case Algorithm::bfs:
      return bfs(grid, read.starts, watcher, goal);
    case Algorithm::zero_one_bfs:
      return zero_one_bfs(grid, read.starts, watcher, goal);
    case Algorithm::a_star:
      return a_star(grid, read.starts, read.goal, watcher,
                    OpenBoard(grid, read.goal, costs_of(grid).least));
    default:
      return dijkstra(grid, read.starts, watcher, goal);
  }
}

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

Result<GridRun> run_grid(ReadGrid read, std::string_view algorithm) {
  auto picked = pick(read, algorithm);
  if (!picked) return pass_on(picked);
  Recorder recorder(Line::pop);
  search(read, *picked, recorder);
  // `Silent` would do, at the price of one more copy of each search in every embed.
  SettleOrder unused(read.grid.vertex_count(), none);
  const PathTree tree = search(read, *picked, unused);

  GridRun run{.algorithm = *picked, .distance = 0, .trace = recorder.finish()};
  if (read.goal != none) {
    run.distance = tree.distance[read.goal];
    run.route = route_to(read.grid, tree, read.goal);
  } else {
    for (const Distance distance : tree.distance) {
      if (distance != infinity) run.distance = std::max(run.distance, distance);
    }
  }
  run.read = std::move(read);
  return run;
}

Result<GridFlood> flood_grid(ReadGrid read, std::string_view algorithm) {
  auto picked = pick(read, algorithm);
  if (!picked) return pass_on(picked);
  SettleOrder order(read.grid.vertex_count(), read.goal);
  PathTree tree = search(read, *picked, order);
  Flood flood = flood_of(read.grid, {std::move(tree.distance), std::move(tree.parent), {}},
                         order.finish(), read.goal != none);
  return GridFlood{std::move(read), *picked, std::move(flood)};
}

std::vector<Distance> solve_scenarios(const Grid& grid, std::span<const Scenario> scenarios) {
  GridRoutes routes(grid, costs_of(grid).least);
  std::vector<Distance> lengths;
  for (const auto [start, goal] : scenarios) lengths.push_back(routes.length(start, goal));
  return lengths;
}

}  // namespace pathlight
