#include <emscripten/bind.h>

#include "api/puzzles.hpp"
#include "convert.hpp"
#include "problems/problem.hpp"
#include "text.hpp"

namespace pathlight::bindings {
namespace {

val describe(const Problem* problem) {
  std::string_view view = problem->name;
  if (problem->as_graph != nullptr) view = "graph";
  if (problem->as_grid != nullptr) view = "grid";
  return object({
      {"name", to_js(problem->name)},
      {"number", to_js(problem->number)},
      {"title", object({{"en", to_js(problem->title)}, {"ko", to_js(problem->korean_title)}})},
      {"example", to_js(problem->example)},
      {"view", to_js(view)},
      {"algorithm", to_js(name_of(problem->algorithm))},
  });
}

val list_problems() { return array_of(all_problems(), describe); }

val find(const std::string& key) { return result_of(find_problem(key), describe); }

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
