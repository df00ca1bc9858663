#include "api/advice.hpp"

#include "api/run.hpp"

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

std::optional<Counts> count_work(Network& network, Algorithm algorithm, Vertex source,
                                 std::int64_t budget) {
  // Some work reports no step: setting up, and Floyd-Warshall's scans over infinite entries.
  const std::int64_t vertices = network.list().vertex_count;
  const std::int64_t unreported =
      algorithm == Algorithm::floyd_warshall ? vertices * vertices * vertices : vertices;
  if (unreported + network.list().edge_count() > budget) return std::nullopt;

  Counter counter(budget);
  run(network, algorithm, {source}, counter);
  if (counter.stopped()) return std::nullopt;
  return counter.counts;
}

}  // namespace

std::vector<Advice> advise(Network& network, Vertex source, std::int64_t budget) {
  std::vector<Advice> all;
  // A* answers another question: it goes to one target.
  for (int i = 0; i < static_cast<int>(Algorithm::a_star); ++i) {
    const auto algorithm = static_cast<Algorithm>(i);
    const auto picked = pick_algorithm(network, name_of(algorithm));
    if (picked) {
      all.push_back({algorithm, std::nullopt, count_work(network, algorithm, source, budget)});
    } else {
      all.push_back({algorithm, picked.error(), std::nullopt});
    }
  }
  return all;
}

}  // namespace pathlight
