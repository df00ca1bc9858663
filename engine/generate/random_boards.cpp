#include "generate/random_boards.hpp"

#include <algorithm>

#include "puzzles/elephant.hpp"
#include "puzzles/shark.hpp"

namespace pathlight {

Sample random_elephant_board(Random& random, int blockers) {
  ElephantBoard board;
  std::vector<Vertex> points(board.vertex_count());
  for (Vertex at = 0; at < board.vertex_count(); ++at) points[at] = at;
  Distance moves = 0;
  while (moves < 3 || moves == infinity) {
    random.shuffle(points);
    board.elephant = points[0];
    board.king = points[1];
    board.pieces.reset();
    for (int i = 0; i < blockers; ++i) board.pieces[points[2 + i]] = true;
    moves = elephant_reach(board).distance[board.king];
  }

  const auto line = [&](Vertex at) {
    const Point point = board.point(at);
    return std::to_string(point.row) + " " + std::to_string(point.column) + "\n";
  };
  Sample sample;
  sample.text = line(board.elephant) + line(board.king);
  for (Vertex at = 0; at < board.vertex_count(); ++at) {
    if (board.pieces[at]) sample.text += "piece " + line(at);
  }
  return sample;
}

Sample random_sea(Random& random, int side) {
  Sea sea;
  sea.rows = sea.columns = side;
  sea.fish.resize(sea.vertex_count());
  Silent silent;
  std::size_t meals = 0;
  while (meals < 3) {
    for (std::uint8_t& fish : sea.fish) {
      // The smaller of two throws: a hunt needs many small fish to get going.
      const int first = random.below(largest_fish);
      const int size = 1 + std::min(first, random.below(largest_fish));
      fish = static_cast<std::uint8_t>(random.chance(40) ? size : 0);
    }
    sea.shark = random.below(sea.vertex_count());
    sea.fish[sea.shark] = 0;
    meals = hunt(sea, silent).size();
  }

  Sample sample;
  sample.text = std::to_string(side) + "\n";
  for (Vertex at = 0; at < sea.vertex_count(); ++at) {
    sample.text += std::to_string(at == sea.shark ? 9 : sea.fish[at]);
    sample.text += at % side == side - 1 ? "\n" : " ";
  }
  return sample;
}

}  // namespace pathlight
