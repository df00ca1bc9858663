// Calling a distance final before it is.

#include "mistakes/habits.hpp"
#include "search/bfs.hpp"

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

const GraphMistake mistakes::bfs_on_weights{
    .name = "bfs-on-weights",
    .algorithm = "bfs",
    .run = [](const Task& task,
              Recorder& recorder) { return bfs(task.graph, {&task.source, 1}, recorder).distance; },
    .on_grid =
        [](const ReadGrid& read, Recorder& recorder) {
          const PathTree tree =
              bfs(SpaceGraph(read.grid), read.starts, recorder, StopAt{read.goal});
          return tree.distance[read.goal];
        },
};

const GraphMistake mistakes::zero_one_first_sight{
    .name = "zero-one-first-sight",
    .algorithm = "zero-one-bfs",
    .run = on_first_sight,
};

const GraphMistake mistakes::dijkstra_first_sight{
    .name = "dijkstra-first-sight",
    .algorithm = "dijkstra",
    .run = on_first_sight,
};

const GraphMistake mistakes::settle_once{
    .name = "settle-once",
    .algorithm = "dijkstra",
    .run = [](const Task& task,
              Recorder& recorder) { return SettleOnce(task.form).run(task, recorder); },
};

}  // namespace pathlight
