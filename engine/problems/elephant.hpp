#pragma once

#include "puzzles/elephant.hpp"
#include "text/scanner.hpp"

namespace pathlight {

/// The elephant's point, then the king's, which may be anywhere. Each further line
/// `piece ROW COLUMN` adds a blocker: the keyword keeps a second test case from passing for one.
inline Result<ElephantBoard> read_elephant(std::string_view text) {
  Scanner input(text);
  ElephantBoard board;
  const auto free_point = [&] {
    const int row = input.small_number("row", 0, board.rows - 1);
    const int column = input.small_number("column", 0, board.columns - 1);
    const Vertex at = board.cell({row, column});
    if (at == board.elephant || at == board.king || board.pieces[at])
      input.reject("point-taken", {row, column});
    return at;
  };
  board.elephant = free_point();
  board.king = free_point();
  while (input.accept("piece")) board.pieces[free_point()] = true;
  return input.finish(board);
}

inline Result<std::string> judge_elephant(std::string_view text) {
  auto board = read_elephant(text);
  if (!board) return pass_on(board);
  Silent silent;
  const Distance moves = chase_king(*board, silent).distance[board->king];
  return std::to_string(moves == infinity ? -1 : moves) + "\n";
}

}  // namespace pathlight
