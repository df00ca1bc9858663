#pragma once

#include <vector>

#include "trace/trace.hpp"

namespace pathlight {

/// A run too large to keep step by step.
struct Overview {
  /// The vertices as they were settled or, by Bellman-Ford, first reached.
  std::vector<Vertex> order;
  /// It has no changes. A step's `weight` is how much of the order it covers, and its `from` and
  /// `value` are the last of those vertices and its distance.
  Trace trace;
};

/// The observer that writes an overview, up to the target.
class SettleOrder : public Progressing {
 public:
  /// A run that reaches every vertex has about this many steps.
  static constexpr std::int64_t whole_run = 300;

  SettleOrder(Vertex vertex_count, Vertex target) : Progressing(vertex_count), target_(target) {}

  void step(const Step& step) {
    Progressing::step(step);
    if (arrived_) return;
    counts_.add(kind_of(step.line));
    if (step.line == Line::start) keep(step);
    if (step.line == Line::pop) {
      add(step.from, step.value);
      arrived_ = step.from == target_;
    } else if (step.line == Line::improve && step.before == infinity && counts_.pops == 0) {
      if (overview_.order.empty()) add(step.from, 0);
      add(step.to, step.value + step.weight);
    }
  }

  Overview finish();

 private:
  void add(Vertex vertex, Distance distance);
  void keep(Step step);

  Vertex target_;
  bool arrived_ = false;
  Counts counts_;
  Overview overview_;
};

}  // namespace pathlight
