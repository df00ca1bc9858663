#pragma once

#include <optional>
#include <string>

namespace pathlight {

/// Values of `ReadOptions::separator` besides the characters that delimit cells.
inline constexpr char any_separator = '*';
inline constexpr char blank_separator = ' ';

/// What the user has said about a text. Whatever is left empty is guessed, and a note says how.
struct ReadOptions {
  std::string format = "auto";
  std::optional<bool> directed;
  /// Lines of title at the top.
  std::optional<int> skip;
  /// Whether the first row names the columns.
  std::optional<bool> header;
  std::optional<int> first_number;
  std::optional<char> separator;
  std::optional<char> decimal;
  /// The number that means "no edge" in a matrix, or `none`.
  std::string no_edge;
  /// Columns, by name or by number from 1. The weight may be `none`.
  std::string from;
  std::string to;
  std::string weight;
  /// For grids: what digits mean, and how a piece moves.
  std::string digits;
  std::string moves;
  /// Which case of a judge's input to show, from 1.
  int test_case = 1;
};

}  // namespace pathlight
