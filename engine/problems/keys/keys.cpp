#include "kit/tale.hpp"

namespace pathlight::problems::keys {
namespace {

constexpr int key_count = 6;

std::optional<Message> objection(const Input& input) {
  return input.cells_with('1').empty() ? std::optional(message("no-exit")) : std::nullopt;
}

constexpr Form form{.fields = {{{Role::rows, {1, 50}, {}, 300},
                                {Role::columns, {1, 50}, {}, 300},
                                {Role::letters, {}, ".#aAbBcCdDeEfF01"}}},
                    .open = '.',
                    .shut = '#',
                    .once = "0",
                    .objection = objection};

/// The bit of the key that lies on a cell, or that opens it; 0 for any other cell.
constexpr int bit_of(int cell, char first) {
  return cell >= first && cell < first + key_count ? 1 << (cell - first) : 0;
}

std::vector<std::string> sets_of_keys() {
  std::vector<std::string> names = {""};
  for (char key = 'a'; key < 'a' + key_count; ++key) {
    for (const std::string& name : std::vector(names)) names.push_back(name + key);
  }
  names[0] = "∅";
  return names;
}

std::string solve(const Input& input, Teller& teller) {
  // The layer is the set of keys held, a bit for each.
  const Vertex size = input.board.cell_count();
  const auto cell = [&](Vertex state) { return input.cells[state % size]; };
  const auto is_locked = [&](Vertex state) {
    return (bit_of(cell(state), 'A') & ~(state / size)) != 0;
  };
  const Vertex start = input.cells_with('0')[0];
  teller.board(
      input.board,
      [&](Vertex state) {
        if (state == start) return Look{Face::start};
        if (cell(state) == '1') return Look{Face::goal};
        const char letter = cell(state) >= 'A' ? static_cast<char>(cell(state)) : '\0';
        return Look{cell(state) == '#' || is_locked(state) ? Face::wall : Face::floor, none,
                    letter};
      },
      sets_of_keys());
  Search search(
      teller, size << key_count,
      [&](Vertex from, Ways& ways) {
        for (const Vertex to : neighbours(input.board, from % size)) {
          const int held = (from / size) | bit_of(cell(to), 'a');
          const Vertex next = (held * size) + to;
          if (cell(to) == '#')
            ways.refuse("wall", next);
          else if (is_locked(next))
            ways.refuse("locked", next);
          else
            ways.to(next, 1, held == from / size ? "" : "key");
        }
      },
      size);
  return printed(search.to_goal(Order::breadth_first, {&start, 1},
                                [&](Vertex state) { return cell(state) == '1'; }));
}

void shape(Input& input, Random& random) {
  input.cells[random.below(input.board.cell_count())] = '1';
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"visited-without-layer", "2 3\nC.0\n1Dc\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "keys",
    .number = "1194",
    .topic = "states",
    .rank = 440,
    .example = "3 6\na.0.Ab\n##B###\n1...#.\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::keys
