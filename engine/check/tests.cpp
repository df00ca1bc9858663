#include "check/tests.hpp"

#include <algorithm>

#include "check/teller.hpp"

namespace pathlight {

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

std::string run_together(Words words) {
  std::string text;
  for (const std::string_view word : words) text += word;
  return text;
}

std::optional<Message> Tests::fault_in(std::string_view /*input*/, Words expected,
                                       Words actual) const {
  return first_difference(expected, actual);
}

std::optional<Message> first_difference(Words expected, Words actual) {
  const auto [right, wrong] = std::ranges::mismatch(expected, actual);
  if (right == expected.end() && wrong == actual.end()) return std::nullopt;
  if (right == expected.end() || wrong == actual.end()) {
    return message("output-length", 0, {std::ssize(expected), std::ssize(actual)});
  }
  if (expected.size() == 1) return message("output-wrong", 0, {*right, wrong->substr(0, 40)});
  return message("output-differs", 0, {right - expected.begin() + 1, *right, wrong->substr(0, 40)});
}

std::vector<Suspect> Tests::candidates(Words /*expected*/, Words /*actual*/) const {
  std::vector<Suspect> all;
  for (const Mistake& mistake : problem.mistakes) all.push_back({mistake.name});
  return all;
}

bool Tests::would_print(Suspect suspect, std::string_view input, Words output) const {
  const Mistake* mistake = find_mistake(problem, suspect.name);
  if (mistake != nullptr && problem.tell != nullptr) {
    Teller astray(nullptr, mistake->name);
    const std::string wrong = problem.tell(input, astray).value_or("");
    // It may print what the judge does, and then any right output is like it.
    if (wrong == *problem.judge(input)) return !fault_in(input, words_of(wrong), output);
    return problem.is_function ? run_together(words_of(wrong)) == run_together(output)
                               : std::ranges::equal(words_of(wrong), output);
  }
  if (mistake == nullptr || mistake->play == nullptr || output.size() != 1) return false;
  Recorder recorder = without_room();
  return whole_part(output[0]) == printed(mistake->play(input, recorder)->answer);
}

std::string_view whole_part(std::string_view word) {
  return word.ends_with(".0") ? word.substr(0, word.size() - 2) : word;
}

}  // namespace pathlight
