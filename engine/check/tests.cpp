#include "check/tests.hpp"

#include <algorithm>

namespace pathlight {

std::optional<Message> Tests::fault_in(std::string_view /*input*/, Words expected,
                                       Words actual) const {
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
  if (mistake == nullptr || mistake->play == nullptr || output.size() != 1) return false;
  Recorder recorder = without_room();
  return whole_part(output[0]) == printed(mistake->play(input, recorder)->answer);
}

std::string_view whole_part(std::string_view word) {
  return word.ends_with(".0") ? word.substr(0, word.size() - 2) : word;
}

}  // namespace pathlight
