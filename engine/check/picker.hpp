#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace pathlight {

/// A stretch of vertices, edges, rows or cells.
struct Part {
  int begin;
  int end;

  [[nodiscard]] bool holds(int at) const { return at >= begin && at < end; }

  template <class T>
  std::span<T> of(std::vector<T>& items) const {
    return std::span(items).subspan(begin, end - begin);
  }
  template <class T>
  void erase_from(std::vector<T>& items) const {
    items.erase(items.begin() + begin, items.begin() + end);
  }
};

/// Counts cuts off until it comes to the wanted one.
class Picker {
 public:
  explicit Picker(std::int64_t number) : left_(number) {}

  /// One of the next `count` cuts, if the wanted one is among them.
  std::optional<int> among(std::int64_t count) {
    left_ -= count;
    return left_ < 0 ? std::optional(static_cast<int>(left_ + count)) : std::nullopt;
  }

  /// One of `parts` stretches of `size` things, unless fewer parts have already been single things.
  std::optional<Part> part(std::int64_t size, std::int64_t parts) {
    if (parts >= 2 * size) return std::nullopt;
    parts = std::min(parts, size);
    const auto at = among(parts);
    if (!at) return std::nullopt;
    return Part{static_cast<int>(*at * size / parts), static_cast<int>((*at + 1) * size / parts)};
  }

 private:
  std::int64_t left_;
};

}  // namespace pathlight
