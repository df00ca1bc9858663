#include "kit/number_line.hpp"

namespace pathlight::problems::number_line_ways {
namespace {

std::string solve(const Input& input, Teller& teller) {
  std::vector<Distance> ways;
  Search search = along_line(input, teller, 1, [&](Vertex from, Vertex to) {
    const bool is_tie =
        search.distance(to) == search.distance(from) + 1 && !teller.errs("ties-not-added");
    if (!search.has_reached(to) || is_tie) teller.write(to, ways[to] += ways[from]);
  });
  ways.resize(search.state_count());
  teller.write(input.vertex(0), ways[input.vertex(0)] = 1);
  const Distance moves = search.between(input.vertex(0), input.vertex(1));
  return printed(moves) + "\n" + printed(ways[input.vertex(1)]);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"ties-not-added", "0 2\n"},
});

}  // namespace

extern const Problem problem = tale<two_places, solve>({
    .name = "number-line-ways",
    .number = "12851",
    .topic = "implicit",
    .rank = 360,
    .example = "1 10\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, two_places);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::number_line_ways
