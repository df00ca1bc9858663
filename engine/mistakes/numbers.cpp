// Taking a machine's numbers for the mathematician's.

#include <algorithm>

#include "mistakes/habits.hpp"

namespace pathlight {
namespace {

/// INF is a number like any other. The form is its value.
struct Finite : Habits {
  explicit Finite(Distance form)
      : value(form > 0 ? std::min(form, distance_bound) : 1'000'000'000) {}
  [[nodiscard]] Distance far() const override { return value; }
  Distance value;
};

struct Unguarded final : Finite {
  using Finite::Finite;
  [[nodiscard]] bool leaves_unreached() const override { return true; }
};

struct Wrapping final : Habits {
  [[nodiscard]] Distance add(Distance a, Distance b) const override {
    return static_cast<std::int32_t>(a + b);
  }
};

/// The program reports a distance that is still at its INF as no way at all.
std::vector<Distance> with_finite_infinity(const Finite& habits, const Task& task,
                                           Recorder& recorder) {
  std::vector<Distance> distances = habits.run(task, recorder);
  std::ranges::replace(distances, habits.value, infinity);
  return distances;
}

}  // namespace

const GraphMistake mistakes::relax_from_infinity{
    .name = "relax-from-infinity",
    .algorithm = "bellman-ford",
    .run =
        [](const Task& task, Recorder& recorder) {
          return with_finite_infinity(Unguarded(task.form), task, recorder);
        },
};

const GraphMistake mistakes::small_infinity{
    .name = "small-infinity",
    .algorithm = "dijkstra",
    .run =
        [](const Task& task, Recorder& recorder) {
          return with_finite_infinity(Finite(task.form), task, recorder);
        },
    .in_any_algorithm = true,
};

const GraphMistake mistakes::overflow{
    .name = "overflow",
    .algorithm = "dijkstra",
    .run = [](const Task& task, Recorder& recorder) { return Wrapping().run(task, recorder); },
    .in_any_algorithm = true,
};

}  // namespace pathlight
