#include <emscripten/bind.h>

#include "api/catalogue.hpp"
#include "check/checking.hpp"
#include "convert.hpp"
#include "text.hpp"

namespace pathlight::bindings {
namespace {

/// Requires the name of a problem.
const Tests& tests_named(const std::string& problem) {
  return tests_of(**find_problem(all_problems(), problem));
}

val test(const std::string& problem, std::uint32_t seed, int index, bool large) {
  const auto text = seeded_test(tests_named(problem), seed, index, large);
  return text ? val(*text) : val::null();
}

val cut(const std::string& problem, std::int32_t first) {
  const auto found = next_cut(tests_named(problem), take_text(), first);
  return found ? object({{"number", val(found->number)}, {"text", val(found->text)}}) : val::null();
}

val as_given(const std::string& problem) {
  const Tests& tests = tests_named(problem);
  const std::string input = take_text();
  const auto text = tests.problem.judge(input) ? tests.as_given(input) : std::nullopt;
  return text ? val(*text) : val::null();
}

val verdict(const std::string& problem, const std::string& output) {
  return result_of(verdict_on(tests_named(problem), take_text(), output), [](const Verdict& found) {
    return object({{"expected", val(found.expected)},
                   {"fault", found.fault ? to_js(*found.fault) : val::null()}});
  });
}

val suspect_to_js(Suspect suspect) {
  return object({{"name", to_js(suspect.name)}, {"form", val(suspect.form)}});
}

val suspects_for(const std::string& problem, const std::string& output,
                 const std::string& expected) {
  return array_of(suspects(tests_named(problem), take_text(), output, expected), suspect_to_js);
}

bool prints(const std::string& problem, const std::string& mistake, Distance form,
            const std::string& output) {
  return would_print(tests_named(problem), {mistake, form}, take_text(), output);
}

val catalogue() {
  val all = val::array();
  // A program that looks a name up finds the problem that had it first.
  for (const bool is_late : {false, true}) {
    for (const Problem* problem : all_problems()) {
      for (const Mistake& mistake : problem->mistakes) {
        if (mistake.is_late != is_late) continue;
        all.call<void>("push", object({{"name", to_js(mistake.name)},
                                       {"problem", to_js(problem->name)},
                                       {"example", to_js(mistake.example)}}));
      }
    }
  }
  return all;
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  emscripten::function("makeTest", &test);
  emscripten::function("nextCut", &cut);
  emscripten::function("asGiven", &as_given);
  emscripten::function("verdict", &verdict);
  emscripten::function("suspects", &suspects_for);
  emscripten::function("wouldPrint", &prints);
  emscripten::function("mistakes", &catalogue);
}

}  // namespace pathlight::bindings
