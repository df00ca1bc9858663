#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "search/bfs.hpp"
#include "space/board.hpp"
#include "space/space.hpp"

namespace pathlight::problems::shark {

inline constexpr int largest_fish = 6;

/// What a cell is to the shark at its present size.
enum class Prey : std::uint8_t { water, edible, passable, too_big };

enum class SharkFact : std::uint8_t { cell, size, eaten, seconds };

/// The shark may enter any cell but a larger fish's.
struct Sea : Board {
  /// 0 is water. The shark's own cell is water too.
  std::vector<std::uint8_t> fish;
  Vertex shark = none;
  int size = 2;
  /// What a fish of its own size is to it. Only a mistake changes this.
  Prey equal = Prey::passable;

  [[nodiscard]] Prey prey(Vertex at) const {
    const int found = fish[at];
    if (found == 0) return Prey::water;
    if (found == size) return equal;
    return found < size ? Prey::edible : Prey::too_big;
  }

  void for_each_move(Vertex from, auto& moves) const {
    for_each_side(from, moves, [&](Vertex to) {
      if (prey(to) == Prey::too_big) return moves.refuse("too-big", to, {to, fish[to], size});
      moves.to(to);
    });
  }
};

struct Meal {
  Vertex cell;
  std::int32_t fish;
  std::int32_t distance;
  /// The clock and the shark's size once the meal is over.
  std::int32_t seconds;
  std::int32_t size;
};

/// The whole hunt: one BFS for each meal, and a last one that finds nothing.
template <Observer Watcher>
class Hunt {
 public:
  Hunt(Sea sea, Watcher& watcher)
      : sea_(std::move(sea)), tree_(sea_.cell_count()), watcher_(&watcher) {}
  virtual ~Hunt() = default;

  std::vector<Meal> run() {
    show_sea();
    show_shark();
    while (!watcher_->stopped()) {
      const std::vector<Vertex> nearest = nearest_fish();
      if (nearest.empty()) break;
      eat(choose(nearest));
      wipe_search();
    }
    return meals_;
  }

 protected:
  /// Topmost first, and then leftmost.
  virtual void rank(std::vector<Vertex>& tied) const { std::ranges::sort(tied); }
  [[nodiscard]] virtual int count_after_growing(int /*eaten*/) const { return 0; }

 private:
  /// All edible fish in the first layer that has one, topmost first and then leftmost. The layer
  /// must be finished: the order in which BFS meets its cells is not that order.
  std::vector<Vertex> nearest_fish() {
    std::vector<Vertex> found;
    reached_ = bfs_into(tree_, SpaceGraph(sea_), {&sea_.shark, 1}, *watcher_,
                        [&](Vertex at, Distance here) {
                          if (!found.empty() && here > tree_.distance[found.front()])
                            return Next::stop;
                          if (sea_.prey(at) == Prey::edible) {
                            found.push_back(at);
                            watcher_->mark(at, State::candidate);
                            watcher_->step({.line = Line::phase,
                                            .from = at,
                                            .value = here,
                                            .weight = sea_.fish[at],
                                            .name = "candidate"});
                          }
                          return found.empty() ? Next::expand : Next::skip;
                        });
    rank(found);
    return found;
  }

  Vertex choose(const std::vector<Vertex>& nearest) {
    const Vertex best = nearest.front();
    std::string_view reason = "choose-only";
    if (nearest.size() > 1) {
      const bool same_row = sea_.point(best).row == sea_.point(nearest[1]).row;
      reason = same_row ? "choose-left" : "choose-top";
    }
    watcher_->step({.line = Line::phase,
                    .to = best,
                    .value = tree_.distance[best],
                    .weight = std::ssize(nearest),
                    .name = reason});
    return best;
  }

  void eat(Vertex at) {
    const auto distance = static_cast<std::int32_t>(tree_.distance[at]);
    const std::int32_t fish = sea_.fish[at];
    seconds_ += distance;
    sea_.fish[at] = 0;
    sea_.shark = at;
    ++eaten_;
    show_cell(at);
    show_shark();
    watcher_->step({.line = Line::outcome,
                    .to = at,
                    .value = distance,
                    .weight = fish,
                    .before = seconds_ - distance,
                    .name = "eat"});
    if (eaten_ == sea_.size) grow();
    meals_.push_back({at, fish, distance, seconds_, sea_.size});
  }

  void grow() {
    ++sea_.size;
    eaten_ = count_after_growing(eaten_);
    if (sea_.size <= largest_fish + 1) show_sea();
    show_shark();
    watcher_->step({.line = Line::outcome,
                    .to = sea_.shark,
                    .value = sea_.size,
                    .before = sea_.size - 1,
                    .name = "grow"});
  }

  void wipe_search() {
    for (const Vertex at : reached_) {
      tree_.set(at, infinity, none, none, *watcher_);
      watcher_->mark(at, State::unseen);
    }
    watcher_->clear_queue();
  }

  void show_cell(Vertex at) {
    watcher_->show("fish", at, sea_.fish[at]);
    watcher_->show("prey", at, static_cast<Distance>(sea_.prey(at)));
  }

  void show_sea() {
    for (Vertex at = 0; at < sea_.cell_count(); ++at) show_cell(at);
  }

  void show_shark() {
    const auto show = [&](SharkFact fact, Distance value) {
      watcher_->show("shark", static_cast<std::int32_t>(fact), value);
    };
    show(SharkFact::cell, sea_.shark);
    show(SharkFact::size, sea_.size);
    show(SharkFact::eaten, eaten_);
    show(SharkFact::seconds, seconds_);
  }

  Sea sea_;
  PathTree tree_;
  Watcher* watcher_;
  std::vector<Vertex> reached_;
  std::vector<Meal> meals_;
  std::int32_t eaten_ = 0;
  std::int32_t seconds_ = 0;
};

inline std::vector<Meal> hunt(const Sea& sea) {
  Silent silent;
  return Hunt(sea, silent).run();
}

inline std::int32_t seconds_hunting(const std::vector<Meal>& meals) {
  return meals.empty() ? 0 : meals.back().seconds;
}

}  // namespace pathlight::problems::shark
