#pragma once

#include <span>
#include <utility>
#include <vector>

#include "search/queues.hpp"

namespace pathlight {

/// The textbook's binary heap. It knows where each of its items is, and so can lower a key.
class IndexedHeap {
 public:
  struct Item {
    QueueEntry entry;
    /// A small number that no other item has.
    std::int32_t id;
  };

  /// An item's children are at twice its index plus 1 and plus 2.
  [[nodiscard]] std::span<const Item> items() const { return items_; }

  void push(std::int32_t id, QueueEntry entry) {
    if (id >= std::ssize(places_)) places_.resize(id + 1);
    places_[id] = items_.size();
    items_.push_back({entry, id});
    decrease(id, entry.key);
  }

  /// Requires an item of the heap, and a key that is no larger than its own.
  void decrease(std::int32_t id, Distance key) {
    std::size_t at = places_[id];
    assert(items_[at].id == id && key <= items_[at].entry.key);
    items_[at].entry.key = key;
    for (; at > 0 && is_less(at, (at - 1) / 2); at = (at - 1) / 2) exchange(at, (at - 1) / 2);
  }

  /// Requires an item.
  QueueEntry pop() {
    const QueueEntry least = items_.front().entry;
    exchange(0, items_.size() - 1);
    items_.pop_back();
    for (std::size_t at = 0, child = 1; child < items_.size(); at = child, child = (2 * at) + 1) {
      if (child + 1 < items_.size() && is_less(child + 1, child)) ++child;
      if (!is_less(child, at)) break;
      exchange(at, child);
    }
    return least;
  }

 private:
  [[nodiscard]] bool is_less(std::size_t a, std::size_t b) const {
    return items_[a].entry < items_[b].entry;
  }

  void exchange(std::size_t a, std::size_t b) {
    std::swap(items_[a], items_[b]);
    places_[items_[a].id] = a;
    places_[items_[b].id] = b;
  }

  std::vector<Item> items_;
  std::vector<std::size_t> places_;
};

}  // namespace pathlight
