#pragma once

#include "check/problem.hpp"
#include "kit/form_tests.hpp"
#include "kit/search.hpp"

/// All that a problem needs which is a form and a function that solves one case of it.
namespace pathlight {

/// The output for one case, without its last line feed.
using Solve = std::string (*)(const Input& input, Teller& teller);

/// Reads the input and solves each case. The mistakes that concern only the reading are made here.
Result<std::string> solve_cases(const Form& form, Solve solve, std::string_view text,
                                Teller& teller);

template <const Form& Of, Solve By>
Result<std::string> tell_by(std::string_view text, Teller& teller) {
  return solve_cases(Of, By, text, teller);
}

template <auto Tell>
Result<std::string> in_silence(std::string_view text) {
  Teller teller;
  return Tell(text, teller);
}

/// Completes a problem with its judge and its picture.
template <const Form& Of, Solve By>
constexpr Problem tale(Problem problem) {
  problem.judge = in_silence<tell_by<Of, By>>;
  problem.tell = tell_by<Of, By>;
  problem.is_function = Of.is_json;
  return problem;
}

/// The numbers with `mark` between them, each raised by `first`.
std::string joined(std::span<const int> numbers, char mark, int first = 0);

/// "0", "1" and so on, as the names of layers.
std::vector<std::string> counted_names(int count, int first = 0);

}  // namespace pathlight
