#include "kit/boards.hpp"

#include <algorithm>
#include <utility>

namespace pathlight {
namespace {

/// `through_walls` in time for eleven layers of a million cells. To come later with more walls
/// broken never helps, so one number for each cell stands in for its layers.
Distance without_layers(const Input& input, int most) {
  const Board board = input.board;
  std::vector<int> fewest(board.cell_count(), most + 1);
  fewest[0] = 0;
  std::vector<std::pair<Point, int>> level = {{{0, 0}, 0}};
  for (Distance moves = 0; !level.empty(); ++moves) {
    if (fewest.back() <= most) return moves;
    for (const auto& [from, before] : std::exchange(level, {})) {
      for (const Point side : four_sides) {
        if (!board.holds(from + side)) continue;
        const Vertex to = board.cell(from + side);
        const int broken = before + (input.cells[to] == '1' ? 1 : 0);
        if (broken >= fewest[to]) continue;
        fewest[to] = broken;
        level.emplace_back(from + side, broken);
      }
    }
  }
  return infinity;
}

}  // namespace

Search walled_board(const Input& input, Teller& teller, int shut,
                    const std::function<Look(Vertex)>& look) {
  teller.board(input.board, [&](Vertex at) {
    if (input.cells[at] == shut) return Look{Face::wall};
    return look ? look(at) : Look{};
  });
  return {teller, input.board.cell_count(),
          [&input, shut, sides = sides_for(teller)](Vertex from, Ways& ways) {
            for (const Vertex to : neighbours(input.board, from, sides)) {
              if (input.cells[to] == shut)
                ways.refuse("wall", to);
              else
                ways.to(to);
            }
          }};
}

Distance through_walls(const Input& input, Teller& teller, int most) {
  if (!teller.is_heard() && teller.errs("")) return without_layers(input, most);
  const Vertex size = input.board.cell_count();
  const bool must_break = teller.errs("last-layer-only");
  const auto is_goal = [&](Vertex state) {
    return state % size == size - 1 && (!must_break || state / size == most);
  };
  teller.board(
      input.board,
      [&](Vertex state) {
        if (state == 0) return Look{Face::start};
        if (input.cells[state % size] == '1') return Look{Face::wall};
        return Look{state % size == size - 1 ? Face::goal : Face::floor};
      },
      counted_names(most + 1));

  Search search(
      teller, (most + 1) * size,
      [&](Vertex from, Ways& ways) {
        for (const Vertex to : neighbours(input.board, from % size)) {
          const bool is_wall = input.cells[to] == '1';
          const int broken = (from / size) + (is_wall ? 1 : 0);
          if (broken > most) {
            ways.refuse("no-break-left", (most * size) + to);
          } else {
            ways.to((broken * size) + to, 1, is_wall ? "breaking" : "");
          }
        }
      },
      size);
  return search.to_goal(Order::breadth_first, std::array{0}, is_goal);
}

std::string cells_on_way(Distance moves, const Teller& teller) {
  return printed(moves == infinity || teller.errs("moves-not-cells") ? moves : moves + 1);
}

std::string days_to_ripen(const Input& input, Teller& teller) {
  const std::vector<int>& cells = input.cells;
  const Vertex size = input.board.cell_count();
  teller.board(
      input.board,
      [&](Vertex at) {
        if (cells[at] < 0) return Look{Face::wall};
        return Look{cells[at] == 1 ? Face::germ : Face::floor};
      },
      counted_names(input.floors, 1));
  teller.add("hasFloors", true);
  const bool stays_level = teller.errs("floors-apart");
  Search search(teller, static_cast<Vertex>(cells.size()), [&](Vertex from, Ways& ways) {
    const auto spread = [&](Vertex to, std::string_view how) {
      if (cells[to] < 0)
        ways.refuse("wall", to);
      else
        ways.to(to, 1, how);
    };
    for (const Vertex to : neighbours(input.board, from % size))
      spread(from - (from % size) + to, "");
    if (from >= size && !stays_level) spread(from - size, "downward");
    if (from + size < std::ssize(cells) && !stays_level) spread(from + size, "upward");
  });

  std::vector<Vertex> ripe = input.cells_with(1);
  if (teller.errs("first-source-only") && !ripe.empty()) ripe.resize(1);
  Distance days = 0;
  if (!ripe.empty()) {
    search.flood(ripe, [&](Vertex at, Distance day) {
      if (cells[at] == 0) teller.tally("days", days = day);
      return Next::expand;
    });
  }
  for (const Vertex at : input.cells_with(0)) {
    if (search.has_reached(at) || teller.errs("unreached-unchecked")) continue;
    teller.paint(at, Face::chosen);
    teller.tell("never-ripe", {.to = at});
    return "-1";
  }
  return printed(days);
}

}  // namespace pathlight
