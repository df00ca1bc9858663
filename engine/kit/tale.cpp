#include "kit/tale.hpp"

#include <utility>

namespace pathlight {

Result<std::string> solve_cases(const Form& form, Solve solve, std::string_view text,
                                Teller& teller) {
  auto cases = read_form(form, text);
  if (!cases) return pass_on(cases);
  std::string output;
  const Input* before = nullptr;
  for (Input& input : *cases) {
    if (teller.errs("one-way-edges")) input.graph.directed = true;
    if (teller.errs("sides-swapped")) std::swap(input.board.rows, input.board.columns);
    input.before = std::exchange(before, &input);
    if (input.before != nullptr) input.number = input.before->number + 1;
    teller.expect_ground(std::move(input.editing), input.number, static_cast<int>(cases->size()));
    output += solve(input, teller) + "\n";
  }
  return output;
}

std::string joined(std::span<const int> numbers, char mark, int first) {
  std::string text;
  for (const int number : numbers) text.append(std::to_string(number + first)).push_back(mark);
  if (!text.empty()) text.pop_back();
  return text;
}

std::vector<std::string> counted_names(int count, int first) {
  std::vector<std::string> names(count);
  for (int at = 0; at < count; ++at) names[at] = std::to_string(first + at);
  return names;
}

}  // namespace pathlight
