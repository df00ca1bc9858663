#include <algorithm>

#include "check/generate.hpp"

namespace pathlight {
namespace {

/// `percent` of the cells hold a fish, a wall or an empty place.
Case scattered(const Rules& rules, Random& random, Board board, int percent) {
  Case input{.board = board};
  const int largest = 1 + random.below(6);
  const int ripe = random.below(4) * 5;
  const auto cell = [&](bool hit) {
    switch (rules.subject) {
      case Subject::shark:
        // Small fish are the commoner, so that hunts go on.
        return hit ? 1 + std::min(random.below(largest), random.below(6)) : 0;
      case Subject::maze:
        return hit ? 0 : 1;
      case Subject::walls:
        return hit ? 1 : 0;
      default:
        return hit ? -1 : static_cast<int>(random.chance(ripe));
    }
  };
  for (int left = board.vertex_count(); left > 0; --left)
    input.cells.push_back(cell(random.chance(percent)));
  int& any = input.cells[random.below(board.vertex_count())];
  if (rules.subject == Subject::shark) {
    any = 9;
  } else if (rules.subject == Subject::tomatoes) {
    any = random.chance(90) ? 1 : 0;
  } else {
    input.cells.front() = input.cells.back() = cell(false);
  }
  return input;
}

/// One corridor that winds through every other row: the longest way that a board can hold.
Case winding(const Rules& rules, Board board) {
  const int open = rules.subject == Subject::maze ? 1 : 0;
  const int shut = rules.subject == Subject::tomatoes ? -1 : 1 - open;
  Case input{.board = board};
  for (Vertex cell = 0; cell < board.vertex_count(); ++cell) {
    const auto [row, column] = board.point(cell);
    const bool gap = column == (row % 4 == 1 ? board.columns - 1 : 0) || row == board.rows - 1;
    input.cells.push_back(row % 2 == 0 || gap ? open : shut);
  }
  if (rules.subject == Subject::tomatoes) input.cells[0] = 1;
  return input;
}

Case journeys(Random& random, int count, Range sides) {
  Case input;
  for (; count > 0; --count) {
    const auto side = static_cast<int>(random.between(sides.low, sides.high));
    const auto place = [&] {
      return random.chance(40) ? random.below(2) * (side - 1) : random.below(side);
    };
    const Point start{place(), place()};
    input.trips.push_back({side, start, random.chance(10) ? start : Point{place(), place()}});
  }
  return input;
}

}  // namespace

Case small_board(const Rules& rules, Random& random, int index) {
  const auto least = static_cast<int>(rules.size.low);
  const int most = std::min(least + ((index + 45) / 60), 20);
  if (rules.subject == Subject::knight)
    return journeys(random, 1 + random.below(3), {least, 2LL * most});
  const auto side = [&] {
    return static_cast<int>(random.between(std::max(least, most - 3), most));
  };
  if (rules.subject != Subject::shark) {
    const Board board{side(), side()};
    if (index % 25 == 24) return winding(rules, board);
    return scattered(rules, random, board,
                     10 + random.below(rules.subject == Subject::walls ? 80 : 35));
  }
  // It takes 44 meals to grow past 9.
  if (index > 200 && index % 20 == 0) {
    const int wide = index % 100 == 0 ? 20 : 8;
    return scattered(rules, random, {wide, wide}, 95);
  }
  const int both = index < 15 ? 2 : std::max(3, std::min(side(), 6));
  return scattered(rules, random, {both, both}, 25 + random.below(70));
}

std::optional<Case> large_board(const Rules& rules, Random& random, int index) {
  const auto most = static_cast<int>(rules.size.high);
  // The puzzles' largest inputs are among their small tests.
  if (rules.subject == Subject::elephant || rules.subject == Subject::shark || index > 2)
    return std::nullopt;
  if (rules.subject == Subject::knight) {
    if (index > 0) return journeys(random, index, {most - 1, most});
    return Case{.trips = {{most, {0, 0}, {most - 1, most - 1}}}};
  }
  if (index == 0) return scattered(rules, random, {most, static_cast<int>(rules.size.low) + 1}, 2);
  if (index == 1) return winding(rules, {most, most});
  return scattered(rules, random, {most, most}, rules.subject == Subject::walls ? 60 : 3);
}

}  // namespace pathlight
