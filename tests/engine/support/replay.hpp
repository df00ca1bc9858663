#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "trace/trace.hpp"

namespace pathlight::test {

/// Plays a trace as the page does: by its changes alone, with no knowledge of the algorithm.
class Replay {
 public:
  explicit Replay(const Trace& trace) : trace_(&trace), tables_(trace.tables.size()) {
    for (std::size_t table = 0; table < tables_.size(); ++table) {
      tables_[table].assign(trace.tables[table].size, blank_value(static_cast<Table>(table)));
    }
  }

  /// Applies the next step and gives it, or null at the end.
  const StepRecord* forward() {
    if (step_ == trace_->steps.size()) return nullptr;
    const StepRecord& step = trace_->steps[step_++];
    if (step.changes_end < applied_) sound_ = false;
    while (applied_ < step.changes_end) {
      const Change& change = trace_->changes.at(applied_++);
      swap_in(change, change.before, change.after);
    }
    return &step;
  }

  void to_end() {
    while (step_ < trace_->steps.size()) forward();
  }

  /// Undoes everything. True when the tables are blank again, and each change in both directions
  /// found the value that it expected.
  bool undoes_to_start() {
    for (step_ = 0; applied_ > 0;) {
      const Change& change = trace_->changes[--applied_];
      swap_in(change, change.after, change.before);
    }
    return sound_ && tables_ == Replay(*trace_).tables_;
  }

  [[nodiscard]] Distance at(Table table, std::int32_t index) const {
    const auto& values = tables_[static_cast<std::size_t>(table)];
    return index < std::ssize(values) ? values[index] : blank_value(table);
  }

  /// For a table of the problem's own.
  [[nodiscard]] Distance at(std::string_view name, std::int32_t index) const {
    const auto found = std::ranges::find(trace_->tables, name, &TableInfo::name);
    return at(static_cast<Table>(found - trace_->tables.begin()), index);
  }

  [[nodiscard]] std::vector<Distance> first(Table table, std::size_t count) const {
    std::vector<Distance> values = tables_[static_cast<std::size_t>(table)];
    values.resize(count, blank_value(table));
    return values;
  }

  /// The entries now present, front first.
  [[nodiscard]] std::vector<EntryRecord> queue() const {
    std::vector<EntryRecord> present = trace_->entries;
    std::erase_if(present, [&](const EntryRecord& entry) { return state(entry) == Entry::absent; });
    return present;
  }

  [[nodiscard]] Entry state(const EntryRecord& entry) const {
    return static_cast<Entry>(tables_[static_cast<std::size_t>(Table::queue)].at(entry.slot));
  }

 private:
  void swap_in(const Change& change, Distance expected, Distance value) {
    Distance& held = tables_.at(change.table).at(change.index);
    if (held != expected) sound_ = false;
    held = value;
  }

  const Trace* trace_;
  std::vector<std::vector<Distance>> tables_;
  std::size_t step_ = 0;
  std::int32_t applied_ = 0;
  bool sound_ = true;
};

inline Line line_of(const StepRecord& step) { return static_cast<Line>(step.line); }

inline std::string_view name_in(const Trace& trace, const StepRecord& step) {
  return trace.lines[step.line].name;
}

inline auto count_of(const Trace& trace, std::string_view name) {
  return std::ranges::count(trace.steps, name,
                            [&](const StepRecord& step) { return name_in(trace, step); });
}

inline auto count_of(const Trace& trace, Line line) {
  return std::ranges::count(trace.steps, line, line_of);
}

/// Whether every pop takes the entry that the trace shows in front, keys never fall along the
/// queue, and just the outdated entries are shown as stale.
inline bool queue_is_faithful(const Trace& trace) {
  Replay replay(trace);
  std::vector<EntryRecord> queue;
  while (const StepRecord* step = replay.forward()) {
    const Line line = line_of(*step);
    if (line == Line::pop || line == Line::stale) {
      if (queue.empty() || replay.state(queue.front()) != Entry::absent) return false;
      if (queue.front().vertex != step->from || queue.front().key != step->value) return false;
    }
    queue = replay.queue();
    const auto shown_rightly = [&](const EntryRecord& entry) {
      const bool outdated = entry.key > replay.at(Table::distance, entry.vertex);
      return outdated == (replay.state(entry) == Entry::stale);
    };
    if (!std::ranges::all_of(queue, shown_rightly)) return false;
    if (!std::ranges::is_sorted(queue, {}, &EntryRecord::key)) return false;
  }
  return true;
}

}  // namespace pathlight::test
