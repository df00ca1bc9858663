#include "api/solve.hpp"

#include <algorithm>

#include "algorithms/table.hpp"
#include "core/limits.hpp"

namespace pathlight {
namespace {

[[maybe_unused]] bool can_run(Network& network, const Algorithm& algorithm, Ends ends) {
  return pick_algorithm(network, algorithm.name, ends.target) &&
         (network.list().has(ends.source) || algorithm.scope == Scope::pairs);
}

Solution distances_by(Network& network, const Algorithm& algorithm, Ends ends, FastPaths fast,
                      Loops loops) {
  if (const FastPath path = fast.empty() ? nullptr : fast[row_of(algorithm)]) {
    if (auto solution = path(network, ends)) return std::move(*solution);
  }
  return loops.solve(algorithm, network, ends);
}

template <Reach Last>
Solution silently(const Algorithm& algorithm, Network& network, Ends ends) {
  Progressing progressing(network.list().vertex_count);
  return run<Last>(algorithm, GraphSearch{network, ends}, progressing);
}

template <Reach Last>
void recorded(const Algorithm& algorithm, Network& network, Ends ends, Recorder& recorder) {
  run<Last>(algorithm, GraphSearch{network, ends}, recorder);
}

std::unexpected<Message> refusal_of(const Route& cycle, std::string_view fits) {
  auto failure = fail("needs-no-cycle", 0, {cycle.vertices.front(), "", fits});
  // A message shortens what it quotes, and this list must stay whole.
  for (const EdgeId edge : cycle.edges) failure.error().values[1] += std::to_string(edge) + " ";
  return failure;
}

/// A vertex on a negative cycle is at minus infinity from itself.
bool has_cycle(const Solution& pairs, std::size_t side) {
  for (std::size_t at = 0; at < pairs.distances.size(); at += side + 1) {
    if (pairs.distances[at] == minus_infinity) return true;
  }
  return false;
}

/// A matrix shows that there is a negative cycle, but not its edges.
Route cycle_from(Network& network, Vertex source, FastPaths fast) {
  if (!fast.empty()) {
    const FastPath passes = fast[row_of(algorithm_named("bellman-ford"))];
    if (auto solution = passes(network, {source})) return std::move(solution->cycle);
  }
  const Csr& graph = network.adjacency();
  if (source == none) return any_negative_cycle(graph);
  Progressing progressing(graph.vertex_count());
  return bellman_ford(graph, {&source, 1}, progressing).cycle;
}

}  // namespace

Loops basic_loops() { return {silently<Reach::any>, recorded<Reach::any>}; }

Loops all_loops() { return {silently<Reach::drawn>, recorded<Reach::drawn>, any_cycle}; }

FastPaths all_fast_paths() {
  static constexpr auto all = column_of([](const auto& row) { return row.fast; });
  return all;
}

Result<const Algorithm*> pick_algorithm(Network& network, std::string_view name, Vertex target,
                                        Loops loops) {
  const Conditions& conditions = network.conditions();
  const Algorithm& fits = conditions.cheapest();
  if (name == "auto") return &fits;
  const Algorithm* algorithm = find_algorithm(name);
  if (algorithm == nullptr) return fail("unknown-algorithm", 0, {name});

  const Vertex count = network.list().vertex_count;
  if (algorithm->scope == Scope::pairs && count > limits::all_pairs_vertices) {
    return fail("too-big-for-all-pairs", 0, {count, limits::all_pairs_vertices});
  }
  const EdgeId edge = conditions.objection(*algorithm);
  if (edge == none && algorithm->scope == Scope::target) {
    const std::initializer_list<Quoted> names = {fits.name, name};
    if (algorithm->steers && !network.can_estimate()) return fail("needs-coordinates", 0, names);
    if (target == none) return fail("needs-target", 0, names);
  }
  if (algorithm->needs == Needs::no_cycle && loops.any_cycle != nullptr) {
    const Route cycle = loops.any_cycle(network.adjacency());
    if (!cycle.edges.empty()) return refusal_of(cycle, fits.name);
  }
  if (edge == none) return algorithm;
  const std::initializer_list<Quoted> values = {edge, fits.name};
  if (algorithm->needs == Needs::zero_or_one) return fail("needs-zero-or-one", 0, values);
  if (edge == conditions.negative) return fail("needs-no-negative", 0, values);
  return fail("needs-equal", 0, values);
}

Message explain_auto(const Network& network) {
  switch (network.conditions().cheapest().needs) {
    case Needs::equal:
      return message("auto-equal");
    case Needs::zero_or_one:
      return message("auto-zero-or-one");
    case Needs::no_negative:
      return message("auto-no-negative");
    default:
      return message("auto-negative", 0, {network.conditions().negative});
  }
}

Solution solve(Network& network, const Algorithm& algorithm, Ends ends, FastPaths fast,
               Loops loops) {
  assert(can_run(network, algorithm, ends));
  Solution solution = distances_by(network, algorithm, ends, fast, loops);
  if (algorithm.scope == Scope::pairs && has_cycle(solution, network.list().vertex_count)) {
    solution.cycle = cycle_from(network, ends.source, fast);
  }
  return solution;
}

Trace record(Network& network, const Algorithm& algorithm, Ends ends, Loops loops) {
  assert(can_run(network, algorithm, ends));
  Recorder recorder(algorithm.round);
  loops.record(algorithm, network, ends, recorder);
  return recorder.finish();
}

std::vector<EdgeId> parents_from_row(Network& network, Vertex source,
                                     std::span<const Distance> row) {
  return tree_from_row(network.adjacency(), source, row).parent;
}

}  // namespace pathlight
