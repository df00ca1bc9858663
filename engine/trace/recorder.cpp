#include "trace/recorder.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace pathlight {

Recorder::Recorder(std::string_view round, TraceCaps caps)
    : round_(round), caps_(caps), tables_(table_names.size()) {
  for (const std::string_view name : table_names) trace_.tables.push_back({name, 0});
}

std::int32_t Recorder::line_of(const Step& step) {
  if (step.name.empty()) return static_cast<std::int32_t>(step.line);
  std::size_t at = line_info.size();
  while (at < trace_.lines.size() && trace_.lines[at].name != step.name) ++at;
  if (at == trace_.lines.size()) trace_.lines.push_back({step.name, kind_of(step.line)});
  return static_cast<std::int32_t>(at);
}

void Recorder::step(const Step& step) {
  if (trace_.steps.size() >= caps_.steps) trace_.cut = true;
  if (trace_.cut) return;
  const Kind kind = kind_of(step.line);
  counts_.add(kind);
  const std::string_view name = name_of(step);
  const bool starts_round = round_ == name || (round_.contains(' ') && round_.contains(name)) ||
                            step.line == Line::extra_pass;
  if (trace_.steps.size() >= caps_.fine_steps && !starts_round && kind != Kind::outcome) {
    if (trace_.coarse_from == none)
      trace_.coarse_from = static_cast<std::int32_t>(trace_.steps.size());
    return;
  }
  trace_.steps.push_back(
      record_of(step, line_of(step), starts_round, std::ssize(trace_.changes), counts_));
}

Distance& Recorder::cell(Table table, std::int32_t index) {
  assert(index >= 0);
  std::vector<Distance>& values = tables_[static_cast<std::size_t>(table)];
  if (index >= std::ssize(values)) values.resize(index + 1, blank_value(table));
  return values[index];
}

void Recorder::set(Table table, std::int32_t index, Distance value) {
  if (trace_.changes.size() >= caps_.changes) trace_.cut = true;
  if (trace_.cut) return;
  Distance& held = cell(table, index);
  if (held != value)
    trace_.changes.push_back({static_cast<std::int32_t>(table), index, held, value});
  held = value;
}

void Recorder::show(std::string_view table, std::int32_t index, Distance value) {
  if (trace_.cut) return;
  std::size_t at = table_names.size();
  while (at < tables_.size() && trace_.tables[at].name != table) ++at;
  if (at == tables_.size()) {
    tables_.emplace_back();
    trace_.tables.push_back({table, 0});
  }
  set(static_cast<Table>(at), index, value);
}

void Recorder::copy_parent(std::int32_t from, std::int32_t to) {
  if (trace_.cut) return;
  for (const Table table : {Table::parent, Table::previous}) set(table, to, cell(table, from));
}

void Recorder::set_entry(std::int32_t slot, Entry entry) {
  set(Table::queue, slot, static_cast<Distance>(entry));
}

bool Recorder::leaves_later(const Ranked& a, const Ranked& b) {
  return std::tie(a.rank, a.entry.vertex, a.entry.slot) >
         std::tie(b.rank, b.entry.vertex, b.entry.slot);
}

void Recorder::push(Place place, Vertex vertex, Distance key) {
  if (trace_.cut) return;
  const auto slot = static_cast<std::int32_t>(pushed_.size());
  if (vertex >= std::ssize(newest_)) newest_.resize(vertex + 1, none);
  const std::int32_t older = std::exchange(newest_[vertex], slot);
  if (older != none && cell(Table::queue, older) != static_cast<Distance>(Entry::absent)) {
    set_entry(older, Entry::stale);
  }
  const Distance turn = place == Place::front ? -slot : slot;
  pushed_.push_back({place == Place::by_key ? key : turn, {slot, vertex, key}});
  waiting_.push_back(pushed_.back());
  std::ranges::push_heap(waiting_, leaves_later);
  set_entry(slot, Entry::waiting);
  mark(vertex, State::queued);
}

/// In a queue or a deque every entry has a rank of its own, so only a heap has ties.
void Recorder::note_ties() {
  const auto step = static_cast<std::int32_t>(trace_.steps.size());
  if (trace_.ties.size() >= caps_.steps) trace_.ties_until = std::min(trace_.ties_until, step);
  if (step >= trace_.ties_until) return;
  // Entries that equal the top of a heap hang together under it.
  std::vector<std::size_t> places = {1, 2};
  while (!places.empty()) {
    const std::size_t at = places.back();
    places.pop_back();
    if (at >= waiting_.size() || waiting_[at].rank != waiting_[0].rank) continue;
    const EntryRecord& entry = waiting_[at].entry;
    if (cell(Table::queue, entry.slot) == static_cast<Distance>(Entry::waiting)) {
      trace_.ties.push_back({step, entry.vertex});
    }
    places.push_back((2 * at) + 1);
    places.push_back((2 * at) + 2);
  }
}

void Recorder::pop() {
  if (trace_.cut) return;
  // An entry whose key was lowered has been taken out already.
  while (cell(Table::queue, waiting_.front().entry.slot) == static_cast<Distance>(Entry::absent)) {
    std::ranges::pop_heap(waiting_, leaves_later);
    waiting_.pop_back();
    assert(!waiting_.empty());
  }
  note_ties();
  std::ranges::pop_heap(waiting_, leaves_later);
  set_entry(waiting_.back().entry.slot, Entry::absent);
  waiting_.pop_back();
}

void Recorder::clear_queue() {
  for (const Ranked& waiting : waiting_) set_entry(waiting.entry.slot, Entry::absent);
  waiting_.clear();
}

Trace Recorder::finish() {
  step({.line = Line::done});
  trace_.changes.resize(trace_.steps.empty() ? 0 : trace_.steps.back().changes_end);
  // An entry pushed as the cap was reached has no slot in the queue table.
  pushed_.resize(tables_[static_cast<std::size_t>(Table::queue)].size());
  std::ranges::make_heap(pushed_, leaves_later);
  for (; !pushed_.empty(); pushed_.pop_back()) {
    std::ranges::pop_heap(pushed_, leaves_later);
    trace_.entries.push_back(pushed_.back().entry);
  }
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    trace_.tables[table].size = static_cast<std::int32_t>(tables_[table].size());
  }
  return std::move(trace_);
}

}  // namespace pathlight
