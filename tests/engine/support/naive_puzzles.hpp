#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <tuple>
#include <vector>

#include "core/random.hpp"

// The puzzles' rules written out again, with no queue and no table of moves.
namespace pathlight::test {

using Numbers = std::vector<std::vector<int>>;

inline constexpr int far = 1'000'000;

/// The fewest moves to each cell: tries `can_move` on offsets up to `reach` until nothing changes.
template <class CanMove>
Numbers flood(int rows, int columns, int start, int reach, CanMove can_move) {
  Numbers moves(rows, std::vector<int>(columns, far));
  moves[start / columns][start % columns] = 0;
  const auto leave = [&](int row, int column) {
    for (int r = std::max(row - reach, 0); r <= std::min(row + reach, rows - 1); ++r) {
      for (int c = std::max(column - reach, 0); c <= std::min(column + reach, columns - 1); ++c) {
        if (can_move(row, column, r - row, c - column)) {
          moves[r][c] = std::min(moves[r][c], moves[row][column] + 1);
        }
      }
    }
  };
  for (int turn = 0, moved = 1; moved > 0; ++turn) {
    moved = 0;
    for (int at = 0; at < rows * columns; ++at) {
      if (moves[at / columns][at % columns] != turn) continue;
      leave(at / columns, at % columns);
      ++moved;
    }
  }
  return moves;
}

/// Points are numbered row by row, nine to a row.
struct Janggi {
  int elephant;
  int king;
  std::vector<int> pieces;

  [[nodiscard]] bool has_piece(int at) const { return std::ranges::count(pieces, at) > 0; }

  /// The two points passed lie one and two diagonal steps back from the landing.
  [[nodiscard]] bool can_move(int row, int column, int down, int right) const {
    const int from = (row * 9) + column;
    if (std::abs(down * right) != 6 || from == king) return false;
    const int landing = from + (down * 9) + right;
    const int diagonal = (down > 0 ? 9 : -9) + (right > 0 ? 1 : -1);
    const auto blocks = [&](int at) { return at == king || has_piece(at); };
    return !has_piece(landing) && !blocks(landing - diagonal) && !blocks(landing - (2 * diagonal));
  }

  [[nodiscard]] Numbers moves() const {
    return flood(10, 9, elephant, 3, [&](auto... move) { return can_move(move...); });
  }

  [[nodiscard]] int answer() const {
    const int found = moves()[king / 9][king % 9];
    return found == far ? -1 : found;
  }

  [[nodiscard]] std::string text() const {
    const auto line = [](int at) {
      return std::to_string(at / 9) + " " + std::to_string(at % 9) + "\n";
    };
    std::string all = line(elephant) + line(king);
    for (const int at : pieces) all += "piece " + line(at);
    return all;
  }
};

inline Janggi random_janggi(int seed) {
  Random random(seed);
  std::vector<int> points(90);
  for (int at = 0; at < 90; ++at) points[at] = at;
  random.shuffle(points);
  return {points[0], points[1], {points.begin() + 2, points.begin() + 2 + random.below(20)}};
}

/// The cell, the fish, the distance, then the clock and the size after the meal.
using NaiveMeal = std::array<int, 5>;

inline std::vector<NaiveMeal> naive_hunt(Numbers sea) {
  const int side = static_cast<int>(sea.size());
  int shark = 0;
  while (sea[shark / side][shark % side] != 9) ++shark;
  std::vector<NaiveMeal> meals;
  for (int size = 2, eaten = 0, seconds = 0;;) {
    sea[shark / side][shark % side] = 0;
    const Numbers moves =
        flood(side, side, shark, 1, [&](int row, int column, int down, int right) {
          return std::abs(down) + std::abs(right) == 1 && sea[row + down][column + right] <= size;
        });
    std::tuple best{far, 0, 0};
    for (int row = 0; row < side; ++row) {
      for (int column = 0; column < side; ++column) {
        if (sea[row][column] == 0 || sea[row][column] >= size) continue;
        best = std::min(best, std::tuple{moves[row][column], row, column});
      }
    }
    const auto [distance, row, column] = best;
    if (distance == far) return meals;
    shark = (row * side) + column;
    seconds += distance;
    if (++eaten == size) {
      ++size;
      eaten = 0;
    }
    meals.push_back({shark, sea[row][column], distance, seconds, size});
  }
}

/// Mostly small seas, and now and then one of the judge's largest.
inline Numbers random_sea(int seed) {
  Random random(seed);
  const int side = seed % 200 == 0 ? 20 : 1 + random.below(7);
  const int density = 20 + random.below(81);
  const int largest = 1 + random.below(6);
  Numbers sea(side, std::vector<int>(side));
  for (auto& row : sea) {
    for (int& cell : row) {
      if (random.chance(density)) cell = 1 + random.below(random.chance(50) ? largest : 2);
    }
  }
  const int shark = random.below(side * side);
  sea[shark / side][shark % side] = 9;
  return sea;
}

inline std::string sea_text(const Numbers& sea) {
  std::string text = std::to_string(sea.size());
  for (const auto& row : sea) {
    text += '\n';
    for (const int cell : row) text += std::to_string(cell) + " ";
  }
  return text;
}

}  // namespace pathlight::test
