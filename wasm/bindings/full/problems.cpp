#include <emscripten/bind.h>

#include "api/wrong_runs.hpp"
#include "contents.hpp"
#include "convert.hpp"
#include "text.hpp"

namespace pathlight::bindings {
namespace {

val describe(const Problem* problem) {
  std::string_view view = problem->picture;
  if (problem->as_graph != nullptr) view = "graph";
  if (problem->as_grid != nullptr) view = "grid";
  const auto told =
      problem->mistakes.first(problem->tell == nullptr ? 0 : problem->mistakes.size());
  return object({
      {"name", to_js(problem->name)},
      {"number", to_js(problem->number)},
      {"topic", to_js(problem->topic)},
      {"isFunction", val(problem->is_function)},
      {"seconds", val(problem->seconds)},
      {"hasManyAnswers", val(problem->has_many_answers)},
      {"example", to_js(problem->example)},
      {"view", to_js(view)},
      {"algorithm", to_js(problem->algorithm)},
      {"toldMistakes", array_of(told, [](const Mistake& each) { return to_js(each.name); })},
  });
}

val list_problems() { return array_of(contents().problems, describe); }

val outcome_of(const Played& played) {
  val result = val::global("JSON").call<val>("parse", val(played.facts.json()));
  for (const auto& [field, bytes] : played.facts.bytes())
    result.set(to_js(field), copy_as<std::uint8_t>(bytes));
  result.set("answer", played.answer);
  if (!played.output.empty()) result.set("output", played.output);
  result.set("route", to_js(played.route));
  return result;
}

// These two require a name from that list.

val judge_text(const std::string& name) {
  return result_of((*find_problem(contents().problems, name))->judge(take_text()),
                   [](const std::string& output) { return val(output); });
}

val record_text(const std::string& name, const std::string& mistake, bool is_thorough) {
  const Problem& problem = **find_problem(contents().problems, name);
  return result_of(record_problem(problem, take_text(), mistake, is_thorough),
                   [](const ProblemRun& run) {
                     val result = outcome_of(run.played);
                     result.set("trace", to_js(run.trace));
                     if (run.wrong && run.right)
                       result.set("mistake", to_js(*run.wrong, outcome_of(*run.right)));
                     return result;
                   });
}

}  // namespace

EMSCRIPTEN_BINDINGS(problems) {
  emscripten::function("problems", &list_problems);
  emscripten::function("judge", &judge_text);
  emscripten::function("recordProblem", &record_text);
}

}  // namespace pathlight::bindings
