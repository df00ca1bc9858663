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

std::optional<Counts> count_work(Network& network, const Algorithm& algorithm, Vertex source,
                                 std::int64_t budget) {
  // Some work reports no step: setting up, and Floyd-Warshall's scans over infinite entries.
  const std::int64_t vertices = network.list().vertex_count;
  const std::int64_t unreported =
      algorithm.scope == Scope::pairs ? vertices * vertices * vertices : vertices;
  if (unreported + network.list().edge_count() > budget) return std::nullopt;

  Counter counter(budget);
  run(algorithm, GraphSearch{network, {source}}, counter);
  if (counter.stopped()) return std::nullopt;
  return counter.counts;
}

}  // namespace

std::vector<Advice> advise(Network& network, Vertex source, std::int64_t budget) {
  assert(network.list().has(source));
  std::vector<Advice> all;
  for (const Algorithm& algorithm : all_algorithms()) {
    // Going to one target is another question.
    if (algorithm.scope == Scope::target) continue;
    const auto picked = pick_algorithm(network, algorithm.name);
    if (picked) {
      all.push_back({&algorithm, std::nullopt, count_work(network, algorithm, source, budget)});
    } else {
      all.push_back({&algorithm, picked.error(), std::nullopt});
    }
  }
  return all;
}

}  // namespace pathlight
