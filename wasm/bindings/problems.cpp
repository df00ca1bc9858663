#include <emscripten/bind.h>

#include "api/puzzles.hpp"
#include "convert.hpp"
#include "problems/problem.hpp"
#include "text.hpp"

namespace pathlight::bindings {
namespace {

val describe(const Problem& problem) {
  return object({{"name", to_js(problem.name)}, {"number", to_js(problem.number)}});
}

val list_problems() { return array_of(all_problems(), describe); }

val find(const std::string& key) {
  return result_of(find_problem(key), [](const Problem* problem) { return describe(*problem); });
}

val judge_text(const std::string& problem) {
  return result_of(judge(problem, take_text()),
                   [](const std::string& output) { return val(output); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(problems) {
  emscripten::function("problems", &list_problems);
  emscripten::function("findProblem", &find);
  emscripten::function("judge", &judge_text);
}

}  // namespace pathlight::bindings
