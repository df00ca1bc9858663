#include "check/generate.hpp"

#include "mistakes/mistake.hpp"

namespace pathlight {
namespace {

Random random_for(std::uint32_t seed, int index) {
  return Random(Random((std::uint64_t{seed} << 32) + index).next());
}

/// The king on each of the 18 points of the palaces, and the elephant on each of the other 89.
std::optional<std::string> elephant_test(int index) {
  if (index >= 18 * 89) return std::nullopt;
  const Board board{10, 9};
  const int place = index % 18;
  const Point king{(place / 3) + (place < 9 ? 0 : 4), 3 + (place % 3)};
  const int free = index / 18;
  const Point elephant = board.point(free < board.cell(king) ? free : free + 1);
  std::string text;
  for (const Point at : {elephant, king}) {
    text.append(std::to_string(at.row)).append(" ").append(std::to_string(at.column)).append("\n");
  }
  return text;
}

}  // namespace

std::optional<std::string> small_test(const Rules& rules, std::uint32_t seed, int index) {
  if (rules.subject == Subject::elephant) return elephant_test(index);
  // Some mistakes show on few inputs, and a slow program gets through few tests.
  int place = 10;
  for (const Mistake* mistake : all_mistakes()) {
    if (mistake->problem == rules.problem->name && index == place++)
      return std::string(mistake->example);
  }
  for (Random random = random_for(seed, index);;) {
    const auto make = rules.is_graph() ? small_graph : small_board;
    if (auto text = legal_text(rules, make(rules, random, index))) return text;
  }
}

std::optional<std::string> large_test(const Rules& rules, std::uint32_t seed, int index) {
  for (Random random = random_for(~seed, index);;) {
    const auto input = (rules.is_graph() ? large_graph : large_board)(rules, random, index);
    if (!input) return std::nullopt;
    if (auto text = legal_text(rules, *input)) return text;
  }
}

}  // namespace pathlight
