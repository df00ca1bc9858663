#include "api/wrong_runs.hpp"

#include <algorithm>

#include "mistakes/graph_mistake.hpp"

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

WrongRun beside(Trace right, Recorder& recorder, WrongRun run) {
  run.trace = recorder.finish();
  run.parts_at = parting(right, run.trace);
  run.right_trace = std::move(right);
  // A matrix can be wrong as it is filled in, and never be looked at again.
  if (run.parts_at == none && run.actual != run.expected) run.parts_at = 0;
  return run;
}

std::unexpected<Message> out_of_place(std::string_view name) {
  return fail("needs-other-mistake", 0, {name});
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
  if (auto fits = pick_algorithm(network, right.name); !fits) return pass_on(fits);
  Recorder recorder(algorithm.round, {.stops = false});
  WrongRun run{.algorithm = &algorithm,
               .right = &right,
               .actual = mistake->run({network.adjacency(), source, algorithm, form}, recorder),
               .expected = solve(network, right, {source}, {}).distances};
  run = beside(record(network, right, {source}), recorder, std::move(run));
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
                                  std::string_view mistake) {
  assert(problem.play != nullptr);
  Recorder recorder(problem.round, {.stops = false});
  auto right = problem.play(input, recorder);
  if (!right) return pass_on(right);
  if (mistake.empty()) return ProblemRun{std::move(*right), recorder.finish()};

  const Mistake* found = find_mistake(problem, mistake);
  if (found == nullptr || found->play == nullptr) return out_of_place(mistake);
  Recorder astray(problem.round, {.stops = false});
  auto played = found->play(input, astray);
  if (!played) return pass_on(played);
  const Algorithm* algorithm = &algorithm_named(problem.algorithm);
  WrongRun wrong = beside(recorder.finish(), astray,
                          {.algorithm = algorithm,
                           .right = algorithm,
                           .actual = {played->answer},
                           .expected = {right->answer}});
  Trace trace = std::move(wrong.trace);
  return ProblemRun{std::move(*played), std::move(trace), std::move(wrong), std::move(*right)};
}

}  // namespace pathlight
