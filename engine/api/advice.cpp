#include "api/advice.hpp"

#include "algorithms/table.hpp"
#include "api/solve.hpp"

namespace pathlight {
namespace {

struct Counter : Silent {
  explicit Counter(std::int64_t budget) : steps_left(budget) {}

  void step(const Step& step) {
    counts.add(kind_of(step.line));
    --steps_left;
  }
  [[nodiscard]] bool stopped() const { return steps_left < 0; }

  Counts counts;
  std::int64_t steps_left;
};

std::optional<Counts> count_work(Network& network, const Algorithm& algorithm, Ends ends,
                                 std::int64_t budget) {
  // Some work reports no step: setting up, and Floyd-Warshall's scans over infinite entries.
  const std::int64_t vertices = network.list().vertex_count;
  const std::int64_t unreported =
      algorithm.scope != Scope::pairs
          ? vertices
          : vertices * vertices * (algorithm.frontier == Frontier::none ? vertices : 1);
  if (unreported + network.list().edge_count() > budget) return std::nullopt;

  Counter counter(budget);
  run<Reach::drawn>(algorithm, GraphSearch{network, ends}, counter);
  if (counter.stopped()) return std::nullopt;
  return counter.counts;
}

}  // namespace

std::vector<Advice> advise(Network& network, Ends ends, std::int64_t budget) {
  assert(network.list().has(ends.source));
  std::vector<Advice> all;
  for (const Algorithm& algorithm : all_algorithms()) {
    if (algorithm.steers || (algorithm.scope == Scope::target && ends.target == none)) continue;
    const auto picked = pick_algorithm(network, algorithm.name, ends.target);
    if (algorithm.scope == Scope::order) {
      all.push_back({&algorithm, message("not-shortest"), std::nullopt});
    } else if (picked) {
      all.push_back({&algorithm, std::nullopt, count_work(network, algorithm, ends, budget)});
    } else {
      all.push_back({&algorithm, picked.error(), std::nullopt});
    }
  }
  return all;
}

}  // namespace pathlight
