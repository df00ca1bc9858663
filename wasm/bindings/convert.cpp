#include "convert.hpp"

#include <cstdint>
#include <ranges>

namespace pathlight::bindings {
namespace {

template <class Records>
val buffer_of(const Records& records) {
  return copy_as<std::uint8_t>(records)["buffer"];
}

}  // namespace

val object(std::initializer_list<std::pair<const char*, val>> fields) {
  val result = val::object();
  for (const auto& [key, value] : fields) result.set(key, value);
  return result;
}

val to_js(std::string_view text) { return val(std::string(text)); }

val to_js(const Message& message) {
  return object({
      {"code", to_js(message.code)},
      {"line", val(message.line)},
      {"values", array_of(message.values, [](std::string_view text) { return to_js(text); })},
  });
}

val to_js(const std::vector<Message>& messages) {
  return array_of(messages, [](const Message& message) { return to_js(message); });
}

val to_js(const Route& route) {
  if (route.vertices.empty()) return val::null();
  return object({{"vertices", val::array(route.vertices)}, {"edges", val::array(route.edges)}});
}

val to_js(const WrongRun& run, val right_run) {
  right_run.set("trace", to_js(run.right_trace));
  return object({
      {"right", to_js(run.right->name)},
      {"partsAt", val(run.parts_at)},
      {"actual", copy_as<Distance>(run.actual)},
      {"expected", copy_as<Distance>(run.expected)},
      {"rightRun", right_run},
  });
}

val to_js(const Flood& flood) {
  return object({
      {"distances", copy_as<Distance>(flood.distances)},
      {"previous", copy_as<Vertex>(flood.previous)},
      {"cycle", to_js(flood.cycle)},
      {"order", copy_as<Vertex>(flood.overview.order)},
      {"trace", to_js(flood.overview.trace)},
  });
}

val to_js(const Trace& trace) {
  const auto line = [](const LineInfo& info) {
    return object(
        {{"name", to_js(info.name)}, {"kind", to_js(kind_names[std::to_underlying(info.kind)])}});
  };
  const auto table = [&](std::size_t index) {
    return object({
        {"name", to_js(trace.tables[index].name)},
        {"size", val(trace.tables[index].size)},
        {"blank", val(blank_value(static_cast<Table>(index)))},
    });
  };
  return object({
      {"steps", buffer_of(trace.steps)},
      {"changes", buffer_of(trace.changes)},
      {"entries", buffer_of(trace.entries)},
      {"ties", buffer_of(trace.ties)},
      {"tiesUntil", val(trace.ties_until)},
      {"lines", array_of(trace.lines, line)},
      {"tables", array_of(std::views::iota(std::size_t{0}, trace.tables.size()), table)},
      {"coarseFrom", val(trace.coarse_from)},
      {"cut", val(trace.cut)},
  });
}

}  // namespace pathlight::bindings
