#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/types.hpp"

namespace pathlight {

/// What sort of thing a step does. Views colour by kind.
enum class Kind : std::uint8_t { start, pop, stale, improve, keep, refuse, phase, outcome };

inline constexpr std::array<std::string_view, 8> kind_names = {
    "start", "pop", "stale", "improve", "keep", "refuse", "phase", "outcome"};

/// The symbolic line of code that a step runs. Listings and sentences go by its name.
enum class Line : std::uint8_t {
  start,
  pop,
  stale,
  discover,
  seen,
  improve,
  keep,
  push_front,
  push_back,
  pass,
  unreached,
  early_exit,
  extra_pass,
  cycle,
  spread,
  pivot,
  done,
  // What only one space or problem does. The step's `name` says what.
  refuse,
  phase,
  outcome,
};

struct LineInfo {
  std::string_view name;
  Kind kind;
};

/// In the order of `Line`.
inline constexpr auto line_info = std::to_array<LineInfo>({
    {"start", Kind::start},       {"pop", Kind::pop},
    {"stale", Kind::stale},       {"discover", Kind::improve},
    {"seen", Kind::keep},         {"improve", Kind::improve},
    {"keep", Kind::keep},         {"push-front", Kind::improve},
    {"push-back", Kind::improve}, {"pass", Kind::phase},
    {"unreached", Kind::keep},    {"early-exit", Kind::outcome},
    {"extra-pass", Kind::phase},  {"cycle", Kind::outcome},
    {"spread", Kind::outcome},    {"pivot", Kind::phase},
    {"done", Kind::outcome},      {"refuse", Kind::refuse},
    {"phase", Kind::phase},       {"outcome", Kind::outcome},
});
static_assert(line_info.size() == static_cast<std::size_t>(Line::outcome) + 1);

constexpr Kind kind_of(Line line) { return line_info[static_cast<std::size_t>(line)].kind; }

/// One moment of a run. For a relaxation, `value + weight` is compared with `before`; other lines
/// say what their numbers mean where they are reported.
struct Step {
  Line line;
  Vertex from = none;
  Vertex to = none;
  EdgeId edge = none;
  /// A third place: Floyd-Warshall's pivot, or the piece that blocks a move.
  Vertex via = none;
  Distance value = 0;
  Distance weight = 0;
  Distance before = 0;
  /// Takes the place of the line's own name. It must outlive the trace, as a literal does.
  std::string_view name;
};

constexpr std::string_view name_of(const Step& step) {
  return step.name.empty() ? line_info[static_cast<std::size_t>(step.line)].name : step.name;
}

}  // namespace pathlight
