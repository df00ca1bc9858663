#include <algorithm>

#include "kit/tale.hpp"

namespace pathlight::problems::dry_land {
namespace {

constexpr Form form{
    .fields = {{{Role::side, {2, 100}, {}, 300}, {Role::cells, {1, 100}, "height"}}},
    .open = 1,
    .shut = 1};

std::string solve(const Input& input, Teller& teller) {
  const std::vector<int>& heights = input.cells;
  teller.board(input.board, [&](Vertex at) { return Look{.number = heights[at]}; });
  teller.be_brief();
  int level = teller.errs("dry-day-missed") ? 1 : 0;
  Search search(teller, input.board.cell_count(), [&](Vertex from, Ways& ways) {
    for (const Vertex to : neighbours(input.board, from)) {
      if (heights[to] > level) ways.to(to);
    }
  });
  int best = 0;
  for (const int highest = std::ranges::max(heights); level < highest; ++level) {
    teller.begin("", Style::regions);
    for (Vertex at = 0; at < search.state_count(); ++at) {
      if (heights[at] <= level) teller.paint(at, Face::water);
    }
    teller.tally("level", level);
    teller.tally("regions", 0);
    teller.tell("trial", {.value = level});
    search.forget();
    const int count = find_regions(search, [&](Vertex at) { return heights[at] > level; });
    best = std::max(best, count);
    teller.tally("best", best);
    teller.tell("counted", {.value = count, .weight = level, .before = best});
  }
  return printed(best);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"dry-day-missed", "2\n1 1\n1 1\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "dry-land",
    .number = "2468",
    .topic = "regions",
    .rank = 260,
    .example = "4\n3 2 4 4\n2 1 2 3\n4 2 3 1\n3 1 2 4\n",
    .round = "trial",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::dry_land
