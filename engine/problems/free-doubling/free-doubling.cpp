#include "kit/number_line.hpp"

namespace pathlight::problems::free_doubling {
namespace {

std::string solve(const Input& input, Teller& teller) {
  Search search = along_line(input, teller, teller.errs("doubling-costs") ? 1 : 0);
  return printed(search.between(input.vertex(0), input.vertex(1), Order::zero_one));
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"zero-one-first-sight", "0 2\n"},
    {"line-too-short", "3 5\n"},
    {"doubling-costs", "0 2\n"},
});

}  // namespace

extern const Problem problem = tale<two_places, solve>({
    .name = "free-doubling",
    .number = "13549",
    .topic = "implicit",
    .rank = 340,
    .example = "3 11\n",
    .algorithm = "zero-one-bfs",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, two_places);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::free_doubling
