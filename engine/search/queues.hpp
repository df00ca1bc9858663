#pragma once

#include <compare>
#include <functional>
#include <queue>
#include <vector>

#include "core/types.hpp"

namespace pathlight {

/// Ordered by key, then by vertex, so ties break the same way on every machine.
struct QueueEntry {
  Distance key;
  Vertex vertex;

  auto operator<=>(const QueueEntry&) const = default;
};

class BinaryHeap {
 public:
  [[nodiscard]] bool empty() const { return heap_.empty(); }

  void push(QueueEntry entry) { heap_.push(entry); }

  // These two require an entry.

  [[nodiscard]] QueueEntry top() const { return heap_.top(); }

  QueueEntry pop() {
    assert(!empty());
    const QueueEntry least = heap_.top();
    heap_.pop();
    return least;
  }

 private:
  std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> heap_;
};

}  // namespace pathlight
