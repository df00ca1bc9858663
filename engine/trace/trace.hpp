#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/observer.hpp"

namespace pathlight {

// These records cross to JavaScript as raw bytes; wasm/src/recording/trace.ts reads the same
// layout.

struct StepRecord {
  /// An index into `Trace::lines`.
  std::int32_t line;
  std::int32_t starts_round;
  Vertex from;
  Vertex to;
  EdgeId edge;
  Vertex via;
  /// The step's changes end here, and begin where the previous step's end.
  std::int32_t changes_end;
  /// The work done up to and including this step.
  std::int32_t pops;
  std::int32_t relaxations;
  std::int32_t improvements;
  Distance value;
  Distance weight;
  Distance before;
};
static_assert(sizeof(StepRecord) == 64);

inline StepRecord record_of(const Step& step, std::int32_t line, bool starts_round,
                            std::int64_t changes_end, const Counts& counts) {
  const auto narrow = [](std::int64_t count) {
    return static_cast<std::int32_t>(std::min<std::int64_t>(count, INT32_MAX));
  };
  return {line,
          starts_round ? 1 : 0,
          step.from,
          step.to,
          step.edge,
          step.via,
          narrow(changes_end),
          narrow(counts.pops),
          narrow(counts.relaxations),
          narrow(counts.improvements),
          step.value,
          step.weight,
          step.before};
}

struct Change {
  std::int32_t table;
  std::int32_t index;
  Distance before;
  Distance after;
};
static_assert(sizeof(Change) == 24);

/// Something that was pushed. `slot` is its index in the queue table.
struct EntryRecord {
  std::int32_t slot;
  Vertex vertex;
  Distance key;
};
static_assert(sizeof(EntryRecord) == 16);

/// Another vertex that had the least key, and so could have come out in this step.
struct Tie {
  std::int32_t step;
  Vertex vertex;
};

/// What each table holds before the first change.
constexpr Distance blank_value(Table table) {
  if (table == Table::distance) return infinity;
  return table == Table::parent || table == Table::previous ? none : 0;
}

struct TableInfo {
  std::string_view name;
  /// One past the last index that its changes touch.
  std::int32_t size;
};

struct Trace {
  /// Those of `Line` and of `Table` in their order, and then any that the run has named itself.
  std::vector<LineInfo> lines{line_info.begin(), line_info.end()};
  std::vector<TableInfo> tables;
  std::vector<StepRecord> steps;
  std::vector<Change> changes;
  /// Front first: at any step, the entries present stand in this order.
  std::vector<EntryRecord> entries;
  std::vector<Tie> ties;
  /// Ties are listed for the steps before this one.
  std::int32_t ties_until = INT32_MAX;
  /// From this step on only rounds and outcomes were kept; `none` when every step was.
  std::int32_t coarse_from = none;
  /// The trace ends before the run does.
  bool cut = false;
};

}  // namespace pathlight
