// The checker's parts together, mainly so that the sanitizers see them. tests/check has the rest.

#include <doctest/doctest.h>

#include <string>

#include "check/diagnose.hpp"
#include "check/generate.hpp"
#include "check/shrink.hpp"
#include "check/verdict.hpp"

namespace pathlight::test {
namespace {

/// The smallest input that is left when every cut is taken.
std::string cut_to_the_end(const Rules& rules, std::string text) {
  for (auto cut = next_cut(rules, text, 0); cut && !cut->text.empty();
       cut = next_cut(rules, text, 0)) {
    text = cut->text;
    CHECK(rules.problem->judge(text).has_value());
  }
  return text;
}

TEST_CASE("the judge's own output is right, and one word more is not") {
  for (const Problem* problem : all_problems()) {
    const Rules& rules = rules_of(*problem);
    for (int index = 0; index < 200; index += 9) {
      const std::string input = small_test(rules, 3, index).value_or("");
      CAPTURE(input);
      const std::string output = problem->judge(input).value_or("refused");
      CHECK(!verdict_on(rules, input, output)->fault.has_value());
      CHECK(verdict_on(rules, input, output + " 0")->fault.has_value());
      CHECK(suspects(rules, input, output + " x", output).empty());
      CHECK(cut_to_the_end(rules, input).size() < 32);
    }
  }
}

TEST_CASE("no mistake prints the right output for its example") {
  for (const Mistake* mistake : all_mistakes()) {
    CAPTURE(mistake->name);
    const Problem& problem = **find_problem(mistake->problem);
    CHECK(!would_print(rules_of(problem), {mistake, 0}, mistake->example,
                       *problem.judge(mistake->example)));
  }
}

}  // namespace
}  // namespace pathlight::test
