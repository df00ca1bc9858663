#include "api/wrong_runs.hpp"

#include <algorithm>

#include "check/teller.hpp"
#include "mistakes/graph_mistake.hpp"
#include "text/decimal.hpp"
#include "text/scanner.hpp"

namespace pathlight {
namespace {

/// Lines and old values are left out, since BFS names its steps otherwise, and INF may be a number.
std::int32_t parting(const Trace& right, const Trace& wrong) {
  const auto alike = [&](const StepRecord& a, const StepRecord& b) {
    return right.lines[a.line].kind == wrong.lines[b.line].kind && a.from == b.from &&
           a.to == b.to && a.via == b.via && a.weight == b.weight &&
           (a.value == b.value || a.value == infinity);
  };
  const auto outcome = [](const Trace& trace, const StepRecord& step) {
    for (std::int32_t at = step.changes_end - 1; at >= 0; --at) {
      const Change& change = trace.changes[at];
      if (change.table == static_cast<int>(Table::distance)) return change.after;
    }
    return infinity;
  };
  for (std::size_t at = 0; at < std::min(right.steps.size(), wrong.steps.size()); ++at) {
    const StepRecord& step = right.steps[at];
    const bool improves = right.lines[step.line].kind == Kind::improve;
    if (!alike(step, wrong.steps[at]) ||
        (improves && outcome(right, step) != outcome(wrong, wrong.steps[at]))) {
      return static_cast<std::int32_t>(at);
    }
  }
  return none;
}

/// The first step that passes over a better offer, or over a vertex that has had one.
std::int32_t first_oversight(const Trace& trace) {
  const auto found = std::ranges::find_if(trace.steps, [](const StepRecord& step) {
    const auto line = static_cast<Line>(step.line);
    return (line == Line::seen && step.value + step.weight < step.before) ||
           (line == Line::stale && step.value == step.before);
  });
  return found == trace.steps.end() ? none : static_cast<std::int32_t>(found - trace.steps.begin());
}

WrongRun beside(Trace right, Recorder& recorder, WrongRun run, bool errs_last = false) {
  run.trace = recorder.finish();
  run.parts_at = parting(right, run.trace);
  run.right_trace = std::move(right);
  // A matrix can be wrong as it is filled in, and never be looked at again. An output
  // can be wrong in how it is printed.
  if (run.parts_at == none && run.actual != run.expected)
    run.parts_at = errs_last ? static_cast<std::int32_t>(run.trace.steps.size()) - 1 : 0;
  return run;
}

std::unexpected<Message> out_of_place(std::string_view name) {
  return fail("needs-other-mistake", 0, {name});
}

/// The numbers in the output. `YES` counts as 1.
std::vector<Distance> answers_of(const Played& played) {
  if (played.output.empty()) return {played.answer};
  std::vector<Distance> numbers;
  Scanner words(played.output, true);
  for (std::string_view word = words.word(); !word.empty(); word = words.word()) {
    if (const auto number = parse_integer(word); number || word == "YES")
      numbers.push_back(number.value_or(1));
  }
  return numbers;
}

/// `mistake` is null for the right run.
Result<Played> play(const Problem& problem, const Mistake* mistake, std::string_view input,
                    Recorder& recorder, bool is_thorough = false) {
  if (problem.play != nullptr)
    return (mistake == nullptr ? problem.play : mistake->play)(input, recorder);
  Teller teller(&recorder, mistake == nullptr ? "" : mistake->name, is_thorough);
  auto output = problem.tell(input, teller);
  if (!output) return pass_on(output);
  Played played{.facts = teller.facts(), .output = std::move(*output)};
  played.facts.add("algorithm", problem.algorithm);
  const std::vector<Distance> numbers = answers_of(played);
  played.answer = numbers.empty() ? infinity : numbers.front();
  return played;
}

}  // namespace

Result<WrongRun> run_wrongly(Network& network, std::string_view name, Distance form,
                             const Algorithm& wanted, Vertex source) {
  assert(network.list().has(source));
  const GraphMistake* mistake = find_graph_mistake(name);
  if (mistake == nullptr) return out_of_place(name);
  const Conditions& conditions = network.conditions();
  const Algorithm& algorithm = algorithm_of(*mistake, wanted);
  const Algorithm& right =
      conditions.objection(algorithm) == none ? algorithm : conditions.cheapest();
  if (auto fits = pick_algorithm(network, right.name, none, basic_loops()); !fits)
    return pass_on(fits);
  Recorder recorder(algorithm.round, {.stops = false});
  WrongRun run{.algorithm = &algorithm,
               .right = &right,
               .actual = mistake->run({network.adjacency(), source, algorithm, form}, recorder),
               .expected = solve(network, right, {source}, {}, basic_loops()).distances};
  run = beside(record(network, right, {source}, basic_loops()), recorder, std::move(run));
  // A queue and passes over all edges differ from their first step, which tells nothing.
  const bool unlike = right.frontier == Frontier::none && &algorithm != &right;
  if (const std::int32_t step = unlike ? first_oversight(run.trace) : none; step != none)
    run.parts_at = step;
  return run;
}

Result<WrongRun> run_wrongly(const ReadGrid& read, std::string_view name, const Algorithm& wanted) {
  const GraphMistake* mistake = find_graph_mistake(name);
  if (mistake == nullptr || mistake->on_grid == nullptr || read.goal == none)
    return out_of_place(name);
  GridRun right = record_grid(read, wanted);
  const Algorithm& algorithm = algorithm_of(*mistake, wanted);
  Recorder recorder(algorithm.round, {.stops = false});
  return beside(std::move(right.trace), recorder,
                {.algorithm = &algorithm,
                 .right = &wanted,
                 .actual = {mistake->on_grid(read, recorder)},
                 .expected = {right.distance},
                 .right_route = std::move(right.route)});
}

Result<ProblemRun> record_problem(const Problem& problem, std::string_view input,
                                  std::string_view mistake, bool is_thorough) {
  assert(problem.play != nullptr || problem.tell != nullptr);
  Recorder recorder(problem.round, {.stops = false});
  auto right = play(problem, nullptr, input, recorder, is_thorough);
  if (!right) return pass_on(right);
  if (mistake.empty()) return ProblemRun{std::move(*right), recorder.finish()};

  const Mistake* found = find_mistake(problem, mistake);
  if (found == nullptr || (found->play == nullptr && problem.tell == nullptr))
    return out_of_place(mistake);
  Recorder astray(problem.round, {.stops = false});
  auto played = play(problem, found, input, astray);
  if (!played) return pass_on(played);
  const Algorithm* algorithm = &algorithm_named(problem.algorithm);
  WrongRun wrong = beside(recorder.finish(), astray,
                          {.algorithm = algorithm,
                           .right = algorithm,
                           .actual = answers_of(*played),
                           .expected = answers_of(*right)},
                          true);
  Trace trace = std::move(wrong.trace);
  return ProblemRun{std::move(*played), std::move(trace), std::move(wrong), std::move(*right)};
}

}  // namespace pathlight
