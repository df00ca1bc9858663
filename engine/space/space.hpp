#pragma once

#include <concepts>
#include <string_view>

#include "graph/graph.hpp"

namespace pathlight {

/// States, numbered from 0, and the moves between them. Besides what is asked for here, a space has
/// `for_each_move(state, moves)`, which calls `moves` once for each way that it considers: see
/// `MoveList`. On a board, a state's number says where it is drawn: see space/board.hpp.
template <class Space>
concept StateSpace = requires(const Space space, typename Space::State state, Vertex number) {
  { Space::most_moves } -> std::convertible_to<int>;
  { space.state_count() } -> std::same_as<Vertex>;
  { space.number(state) } -> std::same_as<Vertex>;
  { space.state(number) } -> std::same_as<typename Space::State>;
};

/// What stood in the way of a move, and two numbers for its sentence to quote.
struct Obstacle {
  Vertex at = none;
  Distance value = 0;
  Distance weight = 0;
};

/// Takes the moves of one state. An edge's id is its state times `most_moves`, plus its turn here.
template <StateSpace Space, Observer Watcher, class Visit>
class MoveList {
 public:
  using State = Space::State;

  MoveList(const Space& space, Vertex from, Watcher& watcher, Visit& visit)
      : space_(space), from_(from), watcher_(watcher), visit_(visit) {}

  void to(State next, Distance cost = 1) { visit_(Arc{space_.number(next), edge(), cost}); }

  /// A move that the reader should see being refused. `reason` is the key of its sentence.
  void refuse(std::string_view reason, State next, Obstacle obstacle = {}) {
    watcher_.step({Line::refuse, from_, space_.number(next), edge(), obstacle.at, obstacle.value,
                   obstacle.weight, 0, reason});
  }

  /// The same, for a move that would lead to no state at all.
  void refuse(std::string_view reason) {
    watcher_.step({.line = Line::refuse, .from = from_, .edge = edge(), .name = reason});
  }

  /// Passes over a way in silence, so that the next keeps its id.
  void skip() { edge(); }

 private:
  EdgeId edge() {
    assert(turn_ < Space::most_moves);
    return (from_ * Space::most_moves) + turn_++;
  }

  const Space& space_;
  Vertex from_;
  Watcher& watcher_;
  Visit& visit_;
  int turn_ = 0;
};

/// A space as the search loops see it. The space must outlive it.
template <StateSpace Space>
class SpaceGraph {
 public:
  explicit SpaceGraph(const Space& space) : space_(&space) {}

  [[nodiscard]] Vertex vertex_count() const { return space_->state_count(); }
  [[nodiscard]] Vertex tail(EdgeId edge, Vertex /*head*/) const { return edge / Space::most_moves; }

  template <Observer Watcher, class Visit>
  void for_each_arc(Vertex from, Watcher& watcher, Visit visit) const {
    assert(from >= 0 && from < vertex_count());
    MoveList<Space, Watcher, Visit> moves(*space_, from, watcher, visit);
    space_->for_each_move(space_->state(from), moves);
  }

 private:
  const Space* space_;
};

}  // namespace pathlight
