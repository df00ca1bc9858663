#include "check/checking.hpp"

namespace pathlight {
namespace {

std::vector<std::string_view> words_of(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n\v\f";
  std::vector<std::string_view> words;
  for (std::size_t start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(blanks, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(blanks, end);
  }
  return words;
}

}  // namespace

std::optional<std::string> seeded_test(const Tests& tests, std::uint32_t seed, int index,
                                       bool large) {
  assert(index >= 0);
  Random random(Random((std::uint64_t{large ? ~seed : seed} << 32) + index).next());
  if (large) return tests.large_test(random, index);
  // Some mistakes show on few inputs, and a slow program gets through few tests.
  const std::span<const Mistake> mistakes = tests.problem.mistakes;
  const int example = index - 10;
  if (!tests.is_exhaustive() && example >= 0 && example < std::ssize(mistakes))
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
