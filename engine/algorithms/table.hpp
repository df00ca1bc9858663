#pragma once

#include <array>
#include <tuple>
#include <type_traits>

#include "algorithms/network.hpp"
#include "fast/all_pairs.hpp"
#include "fast/single_source.hpp"
#include "search/a_star.hpp"
#include "search/bellman_ford.hpp"
#include "search/bfs.hpp"
#include "search/bidirectional.hpp"
#include "search/dag.hpp"
#include "search/decrease_key.hpp"
#include "search/dijkstra.hpp"
#include "search/floyd_warshall.hpp"
#include "search/johnson.hpp"
#include "search/spfa.hpp"
#include "search/timed_dfs.hpp"
#include "search/zero_one_bfs.hpp"

namespace pathlight {

/// A search of a stored graph. A search of a space has the same members, but for `network`.
struct GraphSearch {
  Network& network;
  Ends ends;

  [[nodiscard]] const Csr& graph() const { return network.adjacency(); }
  [[nodiscard]] Sources sources() const { return {&ends.source, 1}; }
  [[nodiscard]] Vertex target() const { return ends.target; }
  /// All distances are on show, so the search goes on past the target.
  [[nodiscard]] Everywhere goal() const { return {}; }
  [[nodiscard]] GraphEstimate estimate() const { return network.estimate_to(ends.target); }
};

inline Solution solution_of(PathTree tree, Route cycle = {}) {
  return {std::move(tree.distance), std::move(tree.parent), std::move(cycle)};
}
inline Solution solution_of(BellmanFordResult result) {
  return solution_of(std::move(result.tree), std::move(result.cycle));
}
inline Solution solution_of(Matrix matrix) { return {std::move(matrix.cells), {}, {}}; }

template <auto Search>
std::optional<Solution> when_large(Network& network, Ends ends) {
  const bool large = network.list().edge_count() >= fast_from_edges;
  const PackedGraph* packed = large ? network.packed() : nullptr;
  if (packed == nullptr) return std::nullopt;
  return solution_of(Search(*packed, ends.source));
}

inline std::optional<Solution> in_tiles(Network& network, Ends /*ends*/) {
  auto matrix = tiled_if_worthwhile(network.list());
  return matrix ? std::optional(solution_of(std::move(*matrix))) : std::nullopt;
}

template <class Loop>
struct Row {
  constexpr Row(Algorithm facts, Loop /*loop*/, FastPath fast_path = nullptr)
      : algorithm(facts), fast(fast_path) {}

  Algorithm algorithm;
  FastPath fast;
};

/// Every algorithm: its name and condition, how it is started, and its fast path.
inline constexpr std::tuple algorithm_table{
    Row(
        {"bfs", Needs::equal, Frontier::queue},
        [](const auto& on, auto& watcher) {
          return bfs(on.graph(), on.sources(), watcher, on.goal());
        },
        when_large<fast_bfs>),
    Row(
        {"zero-one-bfs", Needs::zero_or_one, Frontier::deque},
        [](const auto& on, auto& watcher) {
          return zero_one_bfs(on.graph(), on.sources(), watcher, on.goal());
        },
        when_large<fast_dijkstra>),
    Row(
        {"dijkstra", Needs::no_negative, Frontier::heap},
        [](const auto& on, auto& watcher) {
          return dijkstra(on.graph(), on.sources(), watcher, on.goal());
        },
        when_large<fast_dijkstra>),
    Row(
        {"bellman-ford", Needs::nothing, Frontier::none, Scope::source, "pass"},
        [](const GraphSearch& on, auto& watcher) {
          return bellman_ford(on.graph(), on.sources(), watcher);
        },
        when_large<fast_bellman_ford>),
    Row(
        {"floyd-warshall", Needs::nothing, Frontier::none, Scope::pairs, "pivot"},
        [](const GraphSearch& on, auto& watcher) {
          return floyd_warshall(on.network.list(), watcher);
        },
        in_tiles),
    Row({"a-star", Needs::no_negative, Frontier::heap, Scope::target, "pop", Reach::any, true},
        [](const auto& on, auto& watcher) {
          return a_star(on.graph(), on.sources(), on.target(), watcher, on.estimate());
        }),
    Row({"dijkstra-decrease-key", Needs::no_negative, Frontier::heap, Scope::source, "pop",
         Reach::drawn},
        [](const GraphSearch& on, auto& watcher) {
          return dijkstra_decrease_key(on.graph(), on.ends.source, watcher);
        }),
    Row({"spfa", Needs::nothing, Frontier::queue, Scope::source, "pop", Reach::drawn},
        [](const GraphSearch& on, auto& watcher) {
          return spfa(on.graph(), on.ends.source, watcher);
        }),
    Row({"dag", Needs::no_cycle, Frontier::queue, Scope::source, "pop", Reach::drawn},
        [](const GraphSearch& on, auto& watcher) {
          return dag_paths(on.graph(), on.ends.source, watcher);
        }),
    Row({"johnson", Needs::nothing, Frontier::heap, Scope::pairs, "pass source", Reach::drawn},
        [](const GraphSearch& on, auto& watcher) { return johnson(on.graph(), watcher); }),
    Row({"bidirectional", Needs::no_negative, Frontier::heap, Scope::target, "pop", Reach::drawn},
        [](const GraphSearch& on, auto& watcher) {
          return bidirectional(on.graph(), on.network.backward(), on.ends.source, on.target(),
                               watcher);
        }),
    Row({"dfs", Needs::nothing, Frontier::stack, Scope::order, "start descend back stack-empty",
         Reach::drawn},
        [](const GraphSearch& on, auto& watcher) {
          return timed_dfs(on.graph(), on.ends.source, watcher);
        }),
};

/// One thing about each row. A program holds only the columns that it asks for.
constexpr auto column_of(auto cell) {
  return std::apply([&](const auto&... rows) { return std::array{cell(rows)...}; },
                    algorithm_table);
}

inline std::size_t row_of(const Algorithm& algorithm) {
  return &algorithm - all_algorithms().data();
}

/// Runs the plain loop under any observer. Requires that the algorithm suits what is searched,
/// and that its reach comes no later than `Last`. The program holds no other loops.
template <Reach Last = Reach::any, class Search, Observer Watcher>
Solution run(const Algorithm& algorithm, const Search& search, Watcher& watcher) {
  using Runner = Solution (*)(const Search&, Watcher&);
  constexpr auto runners = column_of([]<class Loop>(const Row<Loop>& row) -> Runner {
    if constexpr (std::is_invocable_v<Loop, const Search&, Watcher&>) {
      if (row.algorithm.reach > Last) return nullptr;
      return [](const Search& on, Watcher& by) { return solution_of(Loop()(on, by)); };
    }
    return nullptr;
  });
  assert(runners[row_of(algorithm)] != nullptr);
  return runners[row_of(algorithm)](search, watcher);
}

}  // namespace pathlight
