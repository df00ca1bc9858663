// Rules of the two puzzles that are easily misread.

#include <utility>

#include "mistakes/mistake.hpp"

namespace pathlight {
namespace {

PathTree on_an_empty_board(const ElephantBoard& board, Recorder& recorder) {
  return bfs(ElephantBoard(), {&board.elephant, 1}, recorder, StopAt{board.king});
}

/// A sea in which a fish of the shark's own size is taken for something else.
struct MisreadSea : Sea {
  Prey equal = Prey::passable;

  [[nodiscard]] Prey prey(Vertex at) const {
    return std::cmp_equal(fish[at], size) ? equal : Sea::prey(at);
  }

  template <Observer Watcher, class Visit>
  void for_each_arc(Vertex from, Watcher& watcher, Visit visit) const {
    Sea::for_each_arc(from, watcher, [&](const Arc& arc) {
      if (prey(arc.to) != Prey::too_big) return visit(arc);
      watcher.step({Line::too_big, from, arc.to, arc.edge, arc.to, size, size});
    });
  }
};

using WrongHunt = Hunt<Recorder, MisreadSea>;

/// Takes the fish that BFS meets first. The layer is still finished, to keep step with the right
/// run.
class Hasty final : public WrongHunt {
 public:
  using WrongHunt::WrongHunt;

 protected:
  void rank(std::vector<Vertex>& /*tied*/) const override {}
};

class Forgetful final : public WrongHunt {
 public:
  using WrongHunt::WrongHunt;

 protected:
  [[nodiscard]] int count_after_growing(int eaten) const override { return eaten; }
};

template <class Hunter, Prey Equal = Prey::passable>
std::vector<Meal> hunt_as(const Sea& sea, Recorder& recorder) {
  return Hunter({sea, Equal}, recorder).run();
}

std::vector<Meal> with_the_nine(const Sea& sea, Recorder& recorder) {
  Sea littered = sea;
  littered.fish[sea.shark] = 9;
  return hunt_as<WrongHunt>(littered, recorder);
}

}  // namespace

const Mistake mistakes::never_blocked{.name = "never-blocked",
                                      .problem = "elephant",
                                      .example = "0 1\n1 3\n",
                                      .on_board = on_an_empty_board};

const Mistake mistakes::first_fish{.name = "first-fish",
                                   .problem = "shark",
                                   .example = "3\n3 9 0\n1 0 1\n0 0 1\n",
                                   .on_sea = hunt_as<Hasty>};

const Mistake mistakes::nine_left_behind{.name = "nine-left-behind",
                                         .problem = "shark",
                                         .example = "2\n9 1\n1 3\n",
                                         .on_sea = with_the_nine};

const Mistake mistakes::eats_equals{.name = "eats-equals",
                                    .problem = "shark",
                                    .example = "2\n9 2\n0 0\n",
                                    .on_sea = hunt_as<WrongHunt, Prey::edible>};

const Mistake mistakes::avoids_equals{.name = "avoids-equals",
                                      .problem = "shark",
                                      .example = "2\n9 2\n2 1\n",
                                      .on_sea = hunt_as<WrongHunt, Prey::too_big>};

const Mistake mistakes::count_not_reset{.name = "count-not-reset",
                                        .problem = "shark",
                                        .example = "3\n9 1 1\n0 0 1\n0 0 3\n",
                                        .on_sea = hunt_as<Forgetful>};

}  // namespace pathlight
