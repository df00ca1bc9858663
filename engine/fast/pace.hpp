#pragma once

#include "core/progress.hpp"

namespace pathlight {

/// Counts the arcs that a search has tried, and says when a report of progress is due.
struct Pace {
  /// True once in about a million arcs.
  bool add(std::int64_t arcs) {
    tried += arcs;
    if (tried < due) return false;
    due = tried + (1 << 20);
    return true;
  }

  /// For a search that tries each of `all` arcs about once.
  void report(std::int64_t arcs, std::int64_t all) {
    if (add(arcs)) report_progress(tried < all ? tried : all, all);
  }

  std::int64_t tried = 0;
  std::int64_t due = 1 << 20;
};

}  // namespace pathlight
