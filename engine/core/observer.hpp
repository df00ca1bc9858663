#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <string_view>

#include "core/progress.hpp"
#include "core/step.hpp"

namespace pathlight {

/// The arrays that a run changes and a player shows.
enum class Table : std::uint8_t {
  distance,
  /// The last edge of the best way so far, and the vertex that it leaves.
  parent,
  previous,
  state,
  /// One slot for each entry ever pushed: an `Entry`.
  queue,
};

inline constexpr std::array<std::string_view, 5> table_names = {"distance", "parent", "previous",
                                                                "state", "queue"};

enum class State : std::uint8_t { unseen, queued, settled, candidate };

enum class Entry : std::uint8_t { absent, waiting, stale };

/// Where an entry joins the queue.
enum class Place : std::uint8_t { back, front, by_key };

/// Watches a run. Changes belong to the step reported after them.
template <class Watcher>
concept Observer = requires(Watcher watcher, Step step, Vertex vertex, Distance value) {
  watcher.step(step);
  watcher.set(Table::distance, vertex, value);
  watcher.show(step.name, vertex, value);
  watcher.copy_parent(vertex, vertex);
  watcher.mark(vertex, State::settled);
  watcher.push(Place::back, vertex, value);
  watcher.pop();
  watcher.clear_queue();
  { watcher.stopped() } -> std::same_as<bool>;
};

/// Compiles away. Observers that want only part of a run derive from it.
struct Silent {
  void step(const Step& /*step*/) {}
  void set(Table /*table*/, std::int32_t /*index*/, Distance /*value*/) {}
  /// Sets an entry in a table of the problem's own, which starts as zeros.
  void show(std::string_view /*table*/, std::int32_t /*index*/, Distance /*value*/) {}
  /// Floyd-Warshall keeps no parents itself: the way at one index now ends as the other's does.
  void copy_parent(std::int32_t /*from*/, std::int32_t /*to*/) {}
  void mark(Vertex /*vertex*/, State /*state*/) {}
  void push(Place /*place*/, Vertex /*vertex*/, Distance /*key*/) {}
  void pop() {}
  void clear_queue() {}
  static constexpr bool stopped() { return false; }
};

/// Silent but for its progress, which it tells at each pass or pivot, and now and then at a pop.
class Progressing : public Silent {
 public:
  explicit Progressing(Vertex vertex_count) : vertex_count_(vertex_count) {}

  void step(const Step& step) {
    if (step.line == Line::pivot && vertex_count_ > 500) report_progress(step.via, vertex_count_);
    if (step.line == Line::pop) ++pops_;
    if (step.line == Line::pop && pops_ % 16'384 == 0 && pops_ <= vertex_count_) {
      report_progress(pops_, vertex_count_);
    }
    if (step.line == Line::improve && step.before != infinity) --at_rest_;
    if (step.line == Line::improve && step.before == infinity) ++reached_;
    if (step.line == Line::pass) begin_pass(step.value);
  }

 protected:
  [[nodiscard]] std::int64_t vertex_count() const { return vertex_count_; }

 private:
  /// Bellman-Ford seldom needs all its passes. So the vertices that the last pass left alone count
  /// as done, and the others by the share of the passes that has gone.
  void begin_pass(std::int64_t pass) {
    const std::int64_t all = vertex_count_;
    most_at_rest_ = std::max(most_at_rest_, at_rest_);
    at_rest_ = reached_;
    const std::int64_t done = (most_at_rest_ * all) + ((all - most_at_rest_) * pass);
    if (all > 500) report_progress(done, all * all);
  }

  std::int64_t vertex_count_;
  std::int64_t pops_ = 0;
  std::int64_t reached_ = 0;
  std::int64_t at_rest_ = 0;
  std::int64_t most_at_rest_ = 0;
};

/// The work that a run has done.
struct Counts {
  std::int64_t pops = 0;
  std::int64_t relaxations = 0;
  std::int64_t improvements = 0;

  void add(Kind kind) {
    if (kind == Kind::pop || kind == Kind::stale) ++pops;
    if (kind == Kind::improve || kind == Kind::keep) ++relaxations;
    if (kind == Kind::improve) ++improvements;
  }
};

}  // namespace pathlight
