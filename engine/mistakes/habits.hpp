#pragma once

#include <vector>

#include "mistakes/graph_mistake.hpp"

namespace pathlight {

/// The small decisions in a shortest-path program. As they stand they are right for weights that
/// are not negative, and each mistake overrides the one that it gets wrong.
class Habits {
 public:
  Habits() = default;
  Habits(const Habits&) = delete;
  Habits& operator=(const Habits&) = delete;

  /// Dijkstra, 0-1 BFS, Bellman-Ford or Floyd-Warshall, in the same steps as the right ones.
  std::vector<Distance> run(const Task& task, Recorder& recorder) const;

  /// What a distance starts at.
  [[nodiscard]] virtual Distance far() const { return infinity; }
  [[nodiscard]] virtual Distance add(Distance a, Distance b) const { return clamped_sum(a, b); }
  /// Whether a vertex in this state is passed over, whatever is offered to it.
  [[nodiscard]] virtual bool ignores(State /*state*/) const { return false; }
  /// Whether edges are tried from a vertex that is still at `far`.
  [[nodiscard]] virtual bool leaves_unreached() const { return false; }
  /// Whether Floyd-Warshall's loop over pivots is the outer one.
  [[nodiscard]] virtual bool pivots_first() const { return true; }

 protected:
  ~Habits() = default;
};

}  // namespace pathlight
