#include "kit/number_line.hpp"

namespace pathlight::problems::number_line {
namespace {

std::string solve(const Input& input, Teller& teller) {
  Distance pops = 0;
  Search search = along_line(input, teller);
  teller.add("start", input.vertex(0));
  teller.add("goal", input.vertex(1));
  const Distance moves =
      search.to_goal(Order::breadth_first, std::array{input.vertex(0)}, [&](Vertex at) {
        ++pops;
        return at == input.vertex(1);
      });
  return printed(teller.errs("pops-counted") ? pops - 1 : moves);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"line-too-short", "4 7\n"},
    {"zero-left-out", "1 0\n"},
    {"pops-counted", "2 0\n"},
});

}  // namespace

extern const Problem problem = tale<two_places, solve>({
    .name = "number-line",
    .number = "1697",
    .topic = "implicit",
    .rank = 330,
    .example = "3 11\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, two_places);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::number_line
