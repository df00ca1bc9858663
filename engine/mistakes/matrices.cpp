// Slips with a table of distances.

#include "mistakes/habits.hpp"

namespace pathlight {
namespace {

struct PivotsLast final : Habits {
  [[nodiscard]] bool pivots_first() const override { return false; }
};

struct Sound final : Habits {};

/// `weight[from][to] = w` while reading: every edge gets the weight of the last with its ends.
std::vector<Distance> with_last_weights(const Task& task, Recorder& recorder) {
  EdgeList list = task.graph.edge_list();
  std::vector<Distance> last(list.vertex_count);
  for (Vertex from = 0; from < list.vertex_count; ++from) {
    task.graph.for_each_arc(from, recorder, [&](const Arc& arc) { last[arc.to] = arc.weight; });
    task.graph.for_each_arc(from, recorder,
                            [&](const Arc& arc) { list.edges[arc.edge].weight = last[arc.to]; });
  }
  return Sound().run({Csr(list), task.source, task.algorithm}, recorder);
}

}  // namespace

const GraphMistake mistakes::k_innermost{
    .name = "k-innermost",
    .algorithm = "floyd-warshall",
    .run = [](const Task& task, Recorder& recorder) { return PivotsLast().run(task, recorder); },
};

const GraphMistake mistakes::last_parallel_edge{
    .name = "last-parallel-edge",
    .algorithm = "dijkstra",
    .run = with_last_weights,
    .in_any_algorithm = true,
};

}  // namespace pathlight
