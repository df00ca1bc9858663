#pragma once

#include <string_view>
#include <vector>

#include "trace/trace.hpp"

namespace pathlight {

struct TraceCaps {
  std::size_t fine_steps = 180'000;
  std::size_t steps = 200'000;
  /// 36 MB of changes.
  std::size_t changes = 1'500'000;
  /// Otherwise the run goes on unrecorded, for the sake of its answer.
  bool stops = true;
};

/// The observer that writes a trace. Past its caps it turns coarse, and then stops the run.
class Recorder {
 public:
  /// `round` names the line that begins a round, such as `pop`, or several with blanks between.
  explicit Recorder(std::string_view round, TraceCaps caps = {});

  void step(const Step& step);
  void set(Table table, std::int32_t index, Distance value);
  void show(std::string_view table, std::int32_t index, Distance value);
  void copy_parent(std::int32_t from, std::int32_t to);
  void mark(Vertex vertex, State state) { set(Table::state, vertex, static_cast<Distance>(state)); }
  void push(Place place, Vertex vertex, Distance key);
  /// Requires an entry in the queue.
  void pop();
  void clear_queue();
  [[nodiscard]] bool stopped() const { return trace_.cut && caps_.stops; }

  [[nodiscard]] bool is_full() const { return trace_.cut; }

  /// Adds the closing step and gives up the trace.
  Trace finish();

 private:
  /// An entry with its place in the queue: lower ranks leave first.
  struct Ranked {
    Distance rank;
    EntryRecord entry;
  };
  static bool leaves_later(const Ranked& a, const Ranked& b);

  std::int32_t line_of(const Step& step);
  Distance& cell(Table table, std::int32_t index);
  void note_ties();
  void set_entry(std::int32_t slot, Entry entry);

  std::string_view round_;
  TraceCaps caps_;
  Trace trace_;
  Counts counts_;
  std::vector<std::vector<Distance>> tables_;
  std::vector<Ranked> pushed_;
  /// A heap of the entries now in the queue.
  std::vector<Ranked> waiting_;
  /// For each vertex, the slot of its newest entry.
  std::vector<std::int32_t> newest_;
};

}  // namespace pathlight
