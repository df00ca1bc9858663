#include <algorithm>
#include <cstdlib>

#include "kit/tale.hpp"
#include "text/decimal.hpp"

namespace pathlight::problems::migration {
namespace {

constexpr int most_days = 2000;

std::optional<Message> objection(const Input& input) {
  if (input.numbers[0] <= input.numbers[1]) return std::nullopt;
  return message("limits-swapped", 0, {input.numbers[0], input.numbers[1]});
}

constexpr Form form{.fields = {{{Role::side, {1, 50}, {}, 60},
                                {Role::number, {1, 100}, "least-difference"},
                                {Role::number, {1, 100}, "most-difference"},
                                {Role::cells, {0, 100}, "population"}}},
                    .objection = objection};

std::string solve(const Input& input, Teller& teller) {
  const Board board = input.board;
  const Range open{input.numbers[0], input.numbers[1] - (teller.errs("limit-left-out") ? 1 : 0)};
  std::vector<int> people = input.cells;
  teller.board(board, [&](Vertex at) { return Look{.number = people[at]}; });
  teller.be_brief();
  const auto is_open = [&](Vertex one, Vertex other) {
    return open.holds(std::abs(people[one] - people[other]));
  };
  Search search(teller, board.cell_count(), [&](Vertex from, Ways& ways) {
    for (const Vertex to : neighbours(board, from)) {
      if (is_open(from, to)) ways.to(to);
    }
  });
  // Each union is found from its first cell, which has a partner to the right or below.
  const auto has_partner = [&](Vertex at) {
    return (at % board.columns < board.columns - 1 && is_open(at, at + 1)) ||
           (at + board.columns < board.cell_count() && is_open(at, at + board.columns));
  };

  Distance days = 0;
  Distance unions = 0;
  for (;; ++days) {
    teller.begin("", Style::regions);
    teller.tally("days", days);
    teller.tally("regions", 0);
    teller.tell("trial", {.value = days + 1, .weight = open.low, .before = input.numbers[1]});
    search.forget();
    std::vector<int> next = people;
    const int count = find_regions(search, has_partner, [&](Sources members) {
      Distance sum = 0;
      for (const Vertex at : members) sum += people[at];
      const Distance mean = sum / std::ssize(members);
      for (const Vertex at : members) teller.write(at, next[at] = static_cast<int>(mean));
      teller.tell("shared", {.value = sum, .weight = std::ssize(members), .before = mean});
    });
    if (count == 0) break;
    unions += count;
    people = std::move(next);
  }
  teller.tell("still");
  return printed(teller.errs("unions-counted") ? unions : days);
}

/// The limits suit the differences that there are.
void shape(Input& input, Random& random) {
  const int most = std::max(std::ranges::max(input.cells), 2);
  input.numbers[0] = 1 + random.below(most / 2);
  input.numbers[1] =
      random.between(input.numbers[0], std::min<std::int64_t>(input.numbers[0] + (most / 2), 100));
}

bool keeps(const Input& input) {
  Teller silent;
  return input.numbers[0] <= input.numbers[1] && parse_integer(solve(input, silent)) <= most_days;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"unions-counted", "2 3 5\n3 0\n5 0\n"},
    {"limit-left-out", "2 1 6\n0 0\n6 0\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "migration",
    .number = "16234",
    .topic = "loop",
    .rank = 580,
    .example = "3 10 25\n10 30 80\n15 70 60\n90 40 55\n",
    .seconds = 2,
    .round = "trial",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape, .keeps = keeps});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::migration
