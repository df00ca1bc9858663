#include <emscripten/bind.h>

#include "check/diagnose.hpp"
#include "check/generate.hpp"
#include "check/shrink.hpp"
#include "check/verdict.hpp"
#include "convert.hpp"
#include "text.hpp"

namespace pathlight::bindings {
namespace {

/// For a name that `findProblem` gave.
const Rules& rules_named(const std::string& problem) { return rules_of(**find_problem(problem)); }

val test(const std::string& problem, std::uint32_t seed, int index, bool large) {
  const auto text = (large ? large_test : small_test)(rules_named(problem), seed, index);
  return text ? val(*text) : val::null();
}

val cut(const std::string& problem, std::int32_t first) {
  const auto found = next_cut(rules_named(problem), take_text(), first);
  return found ? object({{"number", val(found->number)}, {"text", val(found->text)}}) : val::null();
}

val verdict(const std::string& problem, const std::string& output) {
  return result_of(verdict_on(rules_named(problem), take_text(), output), [](const Verdict& found) {
    return object({{"expected", val(found.expected)},
                   {"fault", found.fault ? to_js(*found.fault) : val::null()}});
  });
}

val suspect_to_js(Suspect suspect) {
  return object({{"name", to_js(suspect.mistake->name)}, {"form", val(suspect.form)}});
}

val suspects_for(const std::string& problem, const std::string& output,
                 const std::string& expected) {
  return array_of(suspects(rules_named(problem), take_text(), output, expected), suspect_to_js);
}

bool prints(const std::string& problem, const std::string& mistake, Distance form,
            const std::string& output) {
  return would_print(rules_named(problem), {mistake_named(mistake), form}, take_text(), output);
}

val catalogue() {
  return array_of(all_mistakes(), [](const Mistake* mistake) {
    return object({{"name", to_js(mistake->name)},
                   {"problem", to_js(mistake->problem)},
                   {"example", to_js(mistake->example)}});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  emscripten::function("makeTest", &test);
  emscripten::function("nextCut", &cut);
  emscripten::function("verdict", &verdict);
  emscripten::function("suspects", &suspects_for);
  emscripten::function("wouldPrint", &prints);
  emscripten::function("mistakes", &catalogue);
}

}  // namespace pathlight::bindings
