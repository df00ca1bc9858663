#include <doctest/doctest.h>

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

#include "api/solve.hpp"
#include "search/dijkstra.hpp"
#include "support/graphs.hpp"
#include "support/naive_paths.hpp"
#include "support/replay.hpp"
#include "trace/recorder.hpp"

namespace pathlight::test {
namespace {

/// The names of the steps' lines, with spaces between.
std::string script(const EdgeList& list, const Algorithm& algorithm) {
  Network network(list, 0);
  std::string names;
  for (const StepRecord& step : record(network, algorithm, {0}).steps) {
    names.append(names.empty() ? "" : " ").append(line_info[step.line].name);
  }
  return names;
}

/// Whether the numbers that each relaxation quotes explain its verdict and match the table, and the
/// counters match the steps so far.
bool steps_tell_the_truth(const Trace& trace, Vertex row_length) {
  Replay replay(trace);
  int pops = 0;
  int gains = 0;
  int losses = 0;
  while (const StepRecord* step = replay.forward()) {
    const Kind kind = kind_of(line_of(*step));
    if (kind == Kind::pop || kind == Kind::stale) ++pops;
    if (kind == Kind::improve || kind == Kind::keep) {
      const Wide sum = std::max<Wide>(Wide{step->value} + step->weight, -distance_bound);
      const bool gain = step->value != infinity && sum < step->before;
      const Distance shown = replay.at(Table::distance, (step->from * row_length) + step->to);
      if (gain != (kind == Kind::improve) || shown != (gain ? sum : step->before)) return false;
      ++(gain ? gains : losses);
    }
    if (step->pops != pops || step->improvements != gains) return false;
    if (step->relaxations != gains + losses) return false;
  }
  return true;
}

/// Whether the tables `parent` and `previous` lead back to `source` over walks of the right weight.
/// The source's row starts at `offset`.
bool shown_paths_hold(const Replay& replay, const EdgeList& list, Vertex source, int offset) {
  for (Vertex target = 0; target < list.vertex_count; ++target) {
    const Distance distance = replay.at(Table::distance, offset + target);
    if (!is_finite(distance)) {
      if (replay.at(Table::parent, offset + target) != none) return false;
      continue;
    }
    Route route{{target}, {}};
    for (Vertex at = target; at != source; at = route.vertices.back()) {
      if (std::ssize(route.edges) == list.vertex_count) return false;
      route.edges.push_back(static_cast<EdgeId>(replay.at(Table::parent, offset + at)));
      route.vertices.push_back(static_cast<Vertex>(replay.at(Table::previous, offset + at)));
    }
    std::ranges::reverse(route.vertices);
    std::ranges::reverse(route.edges);
    if (walk_weight(list, route) != Wide{distance}) return false;
  }
  return true;
}

void check_trace(Network& network, const Algorithm& algorithm, Vertex source) {
  INFO("algorithm ", algorithm.name);
  const Vertex row_length = algorithm.name == "floyd-warshall" ? network.list().vertex_count : 0;
  const Solution solution = solve(network, algorithm, {source});
  const Trace trace = record(network, algorithm, {source});
  CHECK(line_of(trace.steps.front()) == Line::start);
  CHECK(line_of(trace.steps.back()) == Line::done);
  CHECK(steps_tell_the_truth(trace, row_length));
  CHECK(queue_is_faithful(trace));

  Replay replay(trace);
  replay.to_end();
  CHECK(replay.first(Table::distance, solution.distances.size()) == solution.distances);
  CHECK(std::ranges::equal(replay.first(Table::parent, solution.parents.size()), solution.parents));
  CHECK(shown_paths_hold(replay, network.list(), source, source * row_length));
  CHECK(replay.queue().empty());
  CHECK(replay.undoes_to_start());
}

TEST_CASE("replaying a trace reaches the untraced answer, and undoing it restores the start") {
  for (const Weights weights : all_weights) {
    for (int seed = 0; seed < 150; ++seed) {
      INFO("weights ", static_cast<int>(weights), ", seed ", seed);
      Network network(random_graph(seed, weights), 0);
      for (const Algorithm& algorithm : without_targets()) {
        if (!pick_algorithm(network, algorithm.name)) continue;
        check_trace(network, algorithm, seed % network.list().vertex_count);
      }
    }
  }
}

TEST_CASE("the searches take the steps that a textbook would") {
  CHECK(script({3, true, {{0, 1, 1}, {0, 2, 1}, {2, 1, 1}}}, algorithm_named("bfs")) ==
        "start pop discover discover pop pop seen done");
  CHECK(script({3, true, {{0, 1, 1}, {0, 2, 0}, {2, 1, 0}}}, algorithm_named("zero-one-bfs")) ==
        "start pop push-back push-front pop push-front pop stale done");
  CHECK(script({3, true, {{0, 1, 4}, {0, 2, 1}, {2, 1, 2}, {1, 0, 1}}},
               algorithm_named("dijkstra")) ==
        "start pop improve improve pop improve pop keep stale done");
  CHECK(script({3, true, {{0, 1, 1}, {1, 2, 1}}}, algorithm_named("floyd-warshall")) ==
        "start pivot pivot improve pivot done");
}

TEST_CASE("Bellman-Ford leaves early, or proves a cycle in an extra pass") {
  CHECK(script({9, true, {{0, 1, -1}, {5, 6, 1}}}, algorithm_named("bellman-ford")) ==
        "start pass improve unreached pass keep unreached early-exit done");
  CHECK(script({2, true, {{0, 1, 1}, {1, 0, -2}}}, algorithm_named("bellman-ford")) ==
        "start pass improve improve extra-pass improve improve cycle spread done");
}

TEST_CASE("Dijkstra breaks ties by vertex, not by order of arrival") {
  Network network({4, true, {{0, 3, 5}, {0, 1, 5}, {0, 2, 5}}}, 0);
  std::vector<Vertex> popped;
  for (const StepRecord& step : record(network, algorithm_named("dijkstra"), {0}).steps) {
    if (line_of(step) == Line::pop) popped.push_back(step.from);
  }
  CHECK(popped == std::vector<Vertex>{0, 1, 2, 3});
}

/// Dijkstra on a complete graph in which every pop improves all the vertices that remain.
Trace capped_run(TraceCaps caps) {
  EdgeList list = complete_graph(8, 0);
  for (Edge& edge : list.edges) edge.weight = Distance{edge.to - edge.from} * (edge.to - edge.from);
  const Vertex source = 0;
  Recorder recorder("pop", caps);
  dijkstra(Csr(list), {&source, 1}, recorder);
  return recorder.finish();
}

bool is_start_of(const Trace& part, const Trace& whole) {
  return part.steps.empty() || std::memcmp(part.steps.data(), whole.steps.data(),
                                           part.steps.size() * sizeof(StepRecord)) == 0;
}

void check_cut(const Trace& trace, const Trace& whole) {
  CHECK(trace.cut);
  CHECK(is_start_of(trace, whole));
  CHECK(queue_is_faithful(trace));
  Replay replay(trace);
  replay.to_end();
  CHECK(replay.undoes_to_start());
}

TEST_CASE("a trace that is cut at any step or change is a playable start of the whole") {
  const Trace whole = capped_run({});
  CHECK_FALSE(whole.cut);
  CHECK(whole.coarse_from == none);
  for (std::size_t cap = 0; cap < whole.steps.size(); ++cap) {
    const Trace trace = capped_run({.steps = cap});
    CHECK(trace.steps.size() == cap);
    check_cut(trace, whole);
  }
  for (std::size_t cap = 0; cap < whole.changes.size(); ++cap) {
    const Trace trace = capped_run({.changes = cap});
    CHECK(trace.changes.size() <= cap);
    check_cut(trace, whole);
  }
}

TEST_CASE("a coarse trace keeps the rounds, the counts and the answer") {
  const Trace whole = capped_run({});
  const Trace trace = capped_run({.fine_steps = 5});
  CHECK_FALSE(trace.cut);
  CHECK(trace.coarse_from == 5);
  CHECK(count_of(trace, Line::pop) == 8);
  CHECK(trace.steps.size() == 5 + 7 + 1);
  CHECK(trace.steps.back().relaxations == whole.steps.back().relaxations);

  Replay replay(trace);
  replay.to_end();
  CHECK(replay.first(Table::distance, 8) == Distances{0, 1, 2, 3, 4, 5, 6, 7});
  CHECK(replay.undoes_to_start());
}

TEST_CASE("the recorder stops a run that has outgrown the trace") {
  const EdgeList list{4, true, {{0, 1, 1}, {1, 2, 1}, {2, 3, 1}}};
  const Vertex source = 0;
  Recorder recorder("pop", {.steps = 2});
  CHECK(dijkstra(Csr(list), {&source, 1}, recorder).distance ==
        Distances{0, 1, infinity, infinity});
}

TEST_CASE("the default caps turn a long run coarse") {
  Network network(complete_graph(60, 1), 0);
  const Trace trace = record(network, algorithm_named("floyd-warshall"), {none});
  CHECK(trace.coarse_from == 180'000);
  CHECK(count_of(trace, Line::pivot) == 60);
  CHECK(trace.steps.back().relaxations == 60 * 59 * 59);
}

}  // namespace
}  // namespace pathlight::test
