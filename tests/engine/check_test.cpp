// The checker's parts together, mainly so that the sanitizers see them. tests/check has the rest.

#include <doctest/doctest.h>

#include <string>

#include "api/catalogue.hpp"
#include "check/checking.hpp"

namespace pathlight::test {
namespace {

/// The smallest input that is left when every cut is taken.
std::string cut_to_the_end(const Tests& tests, std::string text) {
  for (auto cut = next_cut(tests, text, 0); cut && !cut->text.empty();
       cut = next_cut(tests, text, 0)) {
    text = cut->text;
    CHECK(tests.problem.judge(text).has_value());
  }
  return text;
}

TEST_CASE("the judge's own output is right, and one word more is not") {
  for (const Problem* problem : all_problems()) {
    const Tests& tests = tests_of(*problem);
    for (int index = 0; index < 200; index += 21) {
      const std::string input = seeded_test(tests, 3, index).value_or("");
      CAPTURE(input);
      const std::string output = problem->judge(input).value_or("refused");
      CHECK(!verdict_on(tests, input, output)->fault.has_value());
      CHECK(verdict_on(tests, input, output + " 0")->fault.has_value());
      CHECK(suspects(tests, input, output + " x", output).empty());
      CHECK(cut_to_the_end(tests, input).size() < 64);
    }
  }
}

TEST_CASE("no mistake prints the right output for its example") {
  for (const Problem* problem : all_problems()) {
    for (const Mistake& mistake : problem->mistakes) {
      CAPTURE(mistake.name);
      CHECK(!would_print(tests_of(*problem), {mistake.name}, mistake.example,
                         *problem->judge(mistake.example)));
    }
  }
}

}  // namespace
}  // namespace pathlight::test
