#include "check/checking.hpp"

namespace pathlight {

std::optional<std::string> seeded_test(const Tests& tests, std::uint32_t seed, int index,
                                       bool large) {
  assert(index >= 0);
  Random random(Random((std::uint64_t{large ? ~seed : seed} << 32) + index).next());
  if (large) return tests.large_test(random, index);
  // Some mistakes show on few inputs, and a slow program gets through few tests.
  const std::span<const Mistake> mistakes = tests.problem.mistakes;
  const int example = index - 10;
  const bool aims_itself = tests.is_exhaustive() || tests.problem.tell != nullptr;
  if (!aims_itself && example >= 0 && example < std::ssize(mistakes) && !mistakes[example].is_late)
    return std::string(mistakes[example].example);
  return tests.small_test(random, index);
}

std::optional<Cut> next_cut(const Tests& tests, std::string_view text, std::int32_t first) {
  return tests.problem.judge(text) ? tests.next_cut(text, first) : std::nullopt;
}

Result<Verdict> verdict_on(const Tests& tests, std::string_view input, std::string_view output) {
  auto right = tests.problem.judge(input);
  if (!right) return pass_on(right);
  std::optional<Message> fault = tests.fault_in(input, words_of(*right), words_of(output));
  return Verdict{std::move(*right), std::move(fault)};
}

bool would_print(const Tests& tests, Suspect suspect, std::string_view input,
                 std::string_view output) {
  assert(tests.problem.judge(input));
  return tests.would_print(suspect, input, words_of(output));
}

std::vector<Suspect> suspects(const Tests& tests, std::string_view input, std::string_view output,
                              std::string_view expected) {
  std::vector<Suspect> found = tests.candidates(words_of(expected), words_of(output));
  std::erase_if(found, [&](Suspect suspect) {
    return !would_print(tests, suspect, input, output) ||
           would_print(tests, suspect, input, expected);
  });
  return found;
}

}  // namespace pathlight
