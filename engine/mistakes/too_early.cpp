// Calling a distance final before it is.

#include "mistakes/habits.hpp"

namespace pathlight {
namespace {

/// `visited` is set when a vertex is pushed, as it may be in BFS.
struct FirstSight final : Habits {
  [[nodiscard]] bool ignores(State state) const override { return state != State::unseen; }
};

std::vector<Distance> on_first_sight(const Task& task, Recorder& recorder) {
  return FirstSight().run(task, recorder);
}

/// Form 1 still lowers a settled vertex, but never passes the news on.
struct SettleOnce final : Habits {
  explicit SettleOnce(Distance form) : lowers(form == 1) {}
  [[nodiscard]] bool ignores(State state) const override {
    return state == State::settled && !lowers;
  }
  bool lowers;
};

}  // namespace

const Mistake mistakes::bfs_on_weights{
    .name = "bfs-on-weights",
    .problem = "single-source",
    .example = "3 3\n1\n1 2 3\n1 3 1\n3 2 1\n",
    .algorithm = Algorithm::bfs,
    .on_graph =
        [](const Task& task, Recorder& recorder) {
          return bfs(task.graph, {&task.source, 1}, recorder).distance;
        },
};

const Mistake mistakes::zero_one_first_sight{
    .name = "zero-one-first-sight",
    .problem = "one-pair",
    .example = "3\n3\n1 2 1\n1 3 0\n3 2 0\n1 2\n",
    .algorithm = Algorithm::zero_one_bfs,
    .on_graph = on_first_sight,
};

const Mistake mistakes::dijkstra_first_sight{
    .name = "dijkstra-first-sight",
    .problem = "single-source",
    .example = "3 3\n1\n1 2 3\n1 3 1\n3 2 1\n",
    .algorithm = Algorithm::dijkstra,
    .on_graph = on_first_sight,
};

const Mistake mistakes::settle_once{
    .name = "settle-once",
    .problem = "negative-edges",
    .example = "3 3\n1 2 0\n1 3 1\n3 2 -2\n",
    .algorithm = Algorithm::dijkstra,
    .on_graph = [](const Task& task,
                   Recorder& recorder) { return SettleOnce(task.form).run(task, recorder); },
};

}  // namespace pathlight
