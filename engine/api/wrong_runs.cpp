#include "api/wrong_runs.hpp"

#include <algorithm>

#include "mistakes/mistake.hpp"

namespace pathlight {
namespace {

/// Lines and old values are left out, since BFS names its steps otherwise, and INF may be a number.
std::int32_t parting(const Trace& right, const Trace& wrong) {
  const auto alike = [](const StepRecord& a, const StepRecord& b) {
    const Kind kind = kind_of(static_cast<Line>(a.line));
    return kind == kind_of(static_cast<Line>(b.line)) && a.from == b.from && a.to == b.to &&
           a.via == b.via && a.weight == b.weight && (a.value == b.value || a.value == infinity);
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
    const bool improves = kind_of(static_cast<Line>(step.line)) == Kind::improve;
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

WrongRun beside(const Trace& right, Recorder& recorder, WrongRun run) {
  run.trace = recorder.finish();
  run.parts_at = parting(right, run.trace);
  // A matrix can be wrong as it is filled in, and never be looked at again.
  if (run.parts_at == none && run.actual != run.expected) run.parts_at = 0;
  return run;
}

std::unexpected<Message> out_of_place(std::string_view name) {
  return fail("needs-other-mistake", 0, {name});
}

}  // namespace

Result<WrongRun> run_wrongly(Network& network, std::string_view name, Distance form,
                             Algorithm wanted, Vertex source) {
  const Mistake* mistake = mistake_named(name);
  if (mistake == nullptr || mistake->on_graph == nullptr) return out_of_place(name);
  const Conditions& conditions = network.conditions();
  const Algorithm algorithm = algorithm_of(*mistake, wanted);
  const Algorithm right =
      conditions.objection(algorithm) == none ? algorithm : conditions.cheapest();
  if (auto fits = pick_algorithm(network, name_of(right)); !fits) return pass_on(fits);
  Recorder recorder(round_of(algorithm), {.stops = false});
  WrongRun run{
      .algorithm = algorithm,
      .right = right,
      .actual = mistake->on_graph({network.adjacency(), source, algorithm, form}, recorder),
      .expected = solve(network, right, {source}).distances};
  run = beside(record(network, right, {source}), recorder, std::move(run));
  // A queue and Bellman-Ford's passes differ from their first step, which tells nothing.
  const bool unlike = right == Algorithm::bellman_ford && algorithm != right;
  if (const std::int32_t step = unlike ? first_oversight(run.trace) : none; step != none)
    run.parts_at = step;
  return run;
}

Result<WrongRun> run_wrongly(const GridRun& right, std::string_view name) {
  const ReadGrid& read = right.read;
  if (mistake_named(name) != &mistakes::bfs_on_weights || read.goal == none)
    return out_of_place(name);
  Recorder recorder(Line::pop, {.stops = false});
  const PathTree tree = bfs(read.grid, read.starts, recorder, StopAt{read.goal});
  return beside(right.trace, recorder,
                {.right = right.algorithm,
                 .actual = {tree.distance[read.goal]},
                 .expected = {right.distance}});
}

Result<WrongRun> run_wrongly(const ElephantRun& right, std::string_view name) {
  const Mistake* mistake = mistake_named(name);
  if (mistake == nullptr || mistake->on_board == nullptr) return out_of_place(name);
  Recorder recorder(Line::pop, {.stops = false});
  const Vertex king = right.board.king;
  const Distance moves = mistake->on_board(right.board, recorder).distance[king];
  return beside(right.trace, recorder, {.actual = {moves}, .expected = {right.moves[king]}});
}

Result<WrongRun> run_wrongly(const SharkRun& right, std::string_view name) {
  const Mistake* mistake = mistake_named(name);
  if (mistake == nullptr || mistake->on_sea == nullptr) return out_of_place(name);
  Recorder recorder(Line::eat, {.stops = false});
  WrongRun run{.expected = {seconds_hunting(right.meals)},
               .meals = mistake->on_sea(right.sea, recorder)};
  run.actual = {seconds_hunting(run.meals)};
  return beside(right.trace, recorder, std::move(run));
}

}  // namespace pathlight
