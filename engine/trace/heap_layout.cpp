#include "trace/heap_layout.hpp"

#include <utility>

#include "search/indexed_heap.hpp"

namespace pathlight {
namespace {

/// Follows the changes of the queue table.
class Layout {
 public:
  explicit Layout(const Trace& trace)
      : entries_(trace.entries.size()), ids_(entries_.size()), slots_(entries_.size()) {
    for (const EntryRecord& entry : trace.entries) entries_[entry.slot] = {entry.key, entry.vertex};
  }

  /// An entry that goes while an edge is tried has had its key lowered, and comes back as the next.
  void follow(const Change& change, Kind kind) {
    const std::int32_t slot = change.index;
    if (change.after == static_cast<Distance>(Entry::absent)) {
      if (kind == Kind::improve) {
        lowered_ = ids_[slot];
      } else {
        heap_.pop();
      }
    } else if (change.before == static_cast<Distance>(Entry::absent)) {
      ids_[slot] = lowered_ == none ? slot : lowered_;
      slots_[ids_[slot]] = slot;
      if (lowered_ == none) {
        heap_.push(slot, entries_[slot]);
      } else {
        heap_.decrease(std::exchange(lowered_, none), entries_[slot].key);
      }
    }
  }

  void write(std::int32_t table, std::vector<Change>& changes) {
    const auto items = heap_.items();
    shown_.resize(std::max(shown_.size(), items.size()));
    for (std::int32_t at = 0; at < size(); ++at) {
      const Distance now = at < std::ssize(items) ? slots_[items[at].id] + 1 : 0;
      if (now != shown_[at]) changes.push_back({table, at, std::exchange(shown_[at], now), now});
    }
  }

  [[nodiscard]] std::int32_t size() const { return static_cast<std::int32_t>(shown_.size()); }

 private:
  std::vector<QueueEntry> entries_;
  /// The heap's id for each slot, and the newest slot for each id.
  std::vector<std::int32_t> ids_;
  std::vector<std::int32_t> slots_;
  std::int32_t lowered_ = none;
  IndexedHeap heap_;
  std::vector<Distance> shown_;
};

}  // namespace

void add_heap_layout(Trace& trace) {
  if (trace.cut || trace.coarse_from != none) return;
  Layout layout(trace);
  std::vector<Change> changes;
  for (std::int32_t next = 0; StepRecord& step : trace.steps) {
    for (; next < step.changes_end; ++next) {
      changes.push_back(trace.changes[next]);
      if (changes.back().table == static_cast<std::int32_t>(Table::queue))
        layout.follow(changes.back(), trace.lines[step.line].kind);
    }
    layout.write(static_cast<std::int32_t>(trace.tables.size()), changes);
    step.changes_end = static_cast<std::int32_t>(changes.size());
  }
  trace.changes = std::move(changes);
  trace.tables.push_back({"heap", layout.size()});
}

}  // namespace pathlight
