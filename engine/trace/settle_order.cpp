#include "trace/settle_order.hpp"

namespace pathlight {

void SettleOrder::add(Vertex vertex, Distance distance) {
  overview_.order.push_back(vertex);
  const std::int64_t done = std::ssize(overview_.order);
  // Step k covers the share (k / whole_run)² of the vertices, so that on a map the front moves at
  // an even pace. It depends on the graph alone, so two runs side by side do equal work in a step.
  const std::int64_t next = std::ssize(overview_.trace.steps);
  if (done * whole_run * whole_run >= next * next * vertex_count()) {
    keep({.line = Line::pop, .from = vertex, .value = distance});
  }
}

void SettleOrder::keep(Step step) {
  step.weight = std::ssize(overview_.order);
  overview_.trace.steps.push_back(
      record_of(step, static_cast<std::int32_t>(step.line), false, 0, counts_));
}

Overview SettleOrder::finish() {
  keep({.line = Line::done});
  for (const std::string_view name : table_names) overview_.trace.tables.push_back({name, 0});
  return std::move(overview_);
}

}  // namespace pathlight
