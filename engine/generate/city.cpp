#include "generate/city.hpp"

#include <cmath>

#include "core/random.hpp"
#include "graph/csr.hpp"
#include "search/bfs.hpp"
#include "search/estimates.hpp"
#include "text/scanner.hpp"

namespace pathlight {
namespace {

constexpr double block_metres = 80;

/// The land, with x from 0 to 1.5 and y from 0 to 1.
class Land {
 public:
  explicit Land(std::uint64_t seed) : seed_(seed) {}

  /// Between -0.5 and 0.5, and smooth over a distance of 1 / `pitch`. Each layer is independent.
  [[nodiscard]] double hills(int layer, Position at, double pitch) const {
    const double x = (at.x + 1) * pitch;
    const double y = (at.y + 1) * pitch;
    const auto corner = [&](int right, int up) {
      const auto column = static_cast<std::uint64_t>(x) + right;
      const auto row = static_cast<std::uint64_t>(y) + up;
      return (Random((seed_ << 32) + (layer << 24) + (row << 12) + column).below(1001) - 500) / 1e3;
    };
    const auto blend = [](double low, double high, double along) {
      const double share = along - std::floor(along);
      return low + ((high - low) * share * share * (3 - (2 * share)));
    };
    return blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y);
  }

  /// 0 downtown, and 1 where the streets end.
  [[nodiscard]] double remoteness(Position at) const {
    const double plain = length_between({at.x / 1.5, at.y}, {0.5, 0.5}) / 0.47;
    return plain + (0.3 * hills(0, at, 4)) + (0.14 * hills(1, at, 13));
  }

  [[nodiscard]] bool is_river(Position at) const {
    const Position along{at.x, 0};
    const double middle = 0.36 + (0.2 * at.x) + (0.36 * hills(2, along, 3.5));
    return std::abs(at.y - middle) < 0.034 - (0.012 * at.x);
  }

  [[nodiscard]] bool is_park(Position at) const {
    return hills(3, at, 8) + (0.35 * hills(4, at, 22)) > 0.33;
  }

  /// Bends the plan, so that no district lies quite like the next.
  [[nodiscard]] Position bent(Position at) const {
    return {at.x + (0.09 * hills(5, at, 3)) + (0.02 * hills(6, at, 9)),
            at.y + (0.09 * hills(7, at, 3)) + (0.02 * hills(8, at, 9))};
  }

 private:
  std::uint64_t seed_;
};

/// Every crossing of a plan of `rows` blocks, with the streets that get built.
EdgeList streets(std::uint64_t seed, int rows) {
  const Land land(seed);
  const Board plan{rows, rows * 3 / 2};
  const auto on_land = [&](Point at) {
    return Position{1.0 * at.column / rows, 1.0 * at.row / rows};
  };
  EdgeList list{.vertex_count = plan.cell_count(), .directed = false};
  for (Vertex cell = 0; cell < list.vertex_count; ++cell) {
    const auto [x, y] = land.bent(on_land(plan.point(cell)));
    list.positions.push_back(
        {std::round(x * rows * block_metres), std::round(y * rows * block_metres)});
  }

  Random random(seed);
  for (Vertex cell = 0; cell < list.vertex_count; ++cell) {
    const Point at = plan.point(cell);
    const Position place = on_land(at);
    const double remoteness = land.remoteness(place);
    const auto build = [&](Point step, bool main, bool bridge, bool side_street) {
      const bool kept = side_street && random.chance(static_cast<int>(96 - (42 * remoteness)));
      const bool built = land.is_river(place) ? bridge : main || (kept && !land.is_park(place));
      if (!built || remoteness > 1 || !plan.holds(at + step)) return;
      const Vertex to = plan.cell(at + step);
      const double metres = length_between(list.positions[cell], list.positions[to]);
      list.edges.push_back({cell, to, static_cast<Distance>(metres) + 1});
    };
    build({0, 1}, at.row % 12 == 0, false, true);
    build({1, 0}, at.column % 12 == 0, at.column % 36 == 0, true);
    build({1, 1}, (at.column - at.row) % 60 == 0, false, false);
    build({1, -1}, (at.column + at.row) % 60 == 0, false, false);
  }
  return list;
}

/// The most crossings that hang together, so that any two of them have a route.
std::vector<Vertex> largest_part(const EdgeList& list) {
  const Csr graph(list);
  PathTree seen(list.vertex_count);
  Silent silent;
  std::vector<Vertex> largest;
  for (Vertex start = 0; start < list.vertex_count; ++start) {
    if (seen.distance[start] != infinity) continue;
    auto part = bfs_into(seen, graph, {&start, 1}, silent, Everywhere{});
    if (part.size() > largest.size()) largest = std::move(part);
  }
  return largest;
}

}  // namespace

Result<ReadGraph> read_city(std::string_view text) {
  Scanner input(text);
  const std::int64_t seed = input.number("seed", 0, 999'999);
  auto rows = input.finish(input.small_number("blocks", 40, 1000));
  if (!rows) return pass_on(rows);

  const EdgeList all = streets(seed, *rows);
  ReadGraph city{.format = "city", .list = {.directed = false}, .first_number = 1};
  std::vector<Vertex> number(all.vertex_count, none);
  for (const Vertex vertex : largest_part(all)) number[vertex] = 0;
  for (Vertex vertex = 0; vertex < all.vertex_count; ++vertex) {
    if (number[vertex] == none) continue;
    number[vertex] = city.list.vertex_count++;
    city.list.positions.push_back(all.positions[vertex]);
  }
  for (const auto [from, to, weight] : all.edges) {
    if (number[from] != none) city.list.edges.push_back({number[from], number[to], weight});
  }
  city.lines.resize(city.list.edges.size());
  return city;
}

}  // namespace pathlight
