#include <algorithm>

#include "kit/number_line.hpp"
#include "text/decimal.hpp"

namespace pathlight::problems::number_line_path {
namespace {

std::string solve(const Input& input, Teller& teller) {
  Search search = along_line(input, teller);
  const Distance moves = search.between(input.vertex(0), input.vertex(1));
  if (teller.errs("way-backwards")) std::ranges::reverse(search.way.vertices);
  return printed(moves) + "\n" + joined(search.way.vertices, ' ');
}

/// Any way with the fewest moves is right.
std::optional<Message> fault_in(const Input& input, Words expected, Words actual) {
  if (actual.empty() || actual[0] != expected[0]) return first_difference(expected, actual);
  if (actual.size() != expected.size())
    return message("output-length", 0, {std::ssize(expected), std::ssize(actual)});
  if (actual[1] != expected[1] || actual.back() != expected.back())
    return message("output-ends", 0, {input.numbers[0], input.numbers[1]});
  for (std::size_t at = 2; at < actual.size(); ++at) {
    const std::int64_t from = parse_integer(actual[at - 1]).value_or(0);
    const std::int64_t to = parse_integer(actual[at]).value_or(INT32_MIN);
    if (to != from - 1 && to != from + 1 && to != 2 * from)
      return message("output-no-move", 0, {actual[at - 1], actual[at].substr(0, 40)});
  }
  return std::nullopt;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"way-backwards", "1 0\n"},
});

}  // namespace

extern const Problem problem = tale<two_places, solve>({
    .name = "number-line-path",
    .number = "13913",
    .topic = "implicit",
    .rank = 350,
    .example = "4 13\n",
    .seconds = 2,
    .has_many_answers = true,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, two_places, {.fault_in = fault_in});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::number_line_path
