#include <algorithm>

#include "kit/boards.hpp"

namespace pathlight::problems::three_walls {
namespace {

std::optional<Message> objection(const Input& input) {
  return input.cells_with(0).size() < 3 ? std::optional(message("too-few-empty")) : std::nullopt;
}

constexpr Form form{.fields = {{{Role::rows, {3, 8}, {}, 10},
                                {Role::columns, {3, 8}, {}, 10},
                                {Role::cells, {0, 2}}}},
                    .open = 0,
                    .shut = 1,
                    .objection = objection};

std::string solve(const Input& input, Teller& teller) {
  Input room = input;
  const std::vector<Vertex> empty = input.cells_with(0);
  std::vector<Vertex> germs = input.cells_with(2);
  if (teller.errs("first-source-only") && !germs.empty()) germs.resize(1);
  Search search = walled_board(room, teller, 1, [&](Vertex at) {
    return Look{input.cells[at] == 2 ? Face::germ : Face::floor};
  });
  teller.be_brief();

  const auto safe_behind = [&](std::array<Vertex, 3> walls, Quotes trial) {
    teller.begin("", Style::regions);
    for (const Vertex at : walls) {
      room.cells[at] = 1;
      teller.paint(at, Face::built);
    }
    teller.tell(trial.value > 0 ? "trial" : "best-trial", trial);
    search.forget();
    if (!germs.empty()) search.flood(germs);
    for (const Vertex at : walls) room.cells[at] = 0;
    return std::ranges::count_if(empty, [&](Vertex at) { return !search.has_reached(at); }) - 3;
  };
  const Distance count = std::ssize(empty);
  Quotes trial{.weight = count * (count - 1) * (count - 2) / 6};
  Distance best = -1;
  std::array<Vertex, 3> best_walls{};
  for (std::size_t a = 0; a < empty.size(); ++a) {
    for (std::size_t b = a + 1; b < empty.size(); ++b) {
      for (std::size_t c = b + 1; c < empty.size(); ++c) {
        const std::array walls = {empty[a], empty[b], empty[c]};
        ++trial.value;
        const Distance safe = safe_behind(walls, trial);
        if (safe > best) best_walls = walls;
        best = std::max(best, safe);
        teller.tally("best", best);
        teller.tell("counted", {.value = safe, .before = best});
      }
    }
  }
  safe_behind(best_walls, {});
  return printed(best);
}

void shape(Input& input, Random& random) {
  std::vector<Vertex> germs = input.cells_with(2);
  for (; germs.size() > 8; germs.pop_back()) input.cells[germs.back()] = 0;
  for (int left = 2; left > 0; --left) input.cells[random.below(input.board.cell_count())] = 2;
}

bool keeps(const Input& input) { return Range{2, 10}.holds(std::ssize(input.cells_with(2))); }

constexpr auto mistakes = std::to_array<Mistake>({
    {"first-source-only", "3 3\n0 2 0\n0 0 0\n2 0 0\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "three-walls",
    .number = "14502",
    .topic = "loop",
    .rank = 570,
    .example = "3 4\n2 0 0 0\n0 1 0 0\n0 0 2 1\n",
    .seconds = 2,
    .round = "trial",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape, .keeps = keeps});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::three_walls
