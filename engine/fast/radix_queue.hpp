#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/types.hpp"

namespace pathlight {

/// A priority queue for keys that never fall below the last band taken, as in Dijkstra. A band is
/// the keys that differ only in their lowest `shift` bits.
///
/// An entry lies at the level of the highest byte in which its band differs from the last one, in
/// the bucket of that byte. Level 0 thus holds each band together, and an entry moves down at most
/// once for each byte, with no comparisons between entries.
template <class Key>
class RadixQueue {
 public:
  struct Entry {
    Key key;
    Vertex vertex;
  };

  explicit RadixQueue(int shift = 0) : shift_(shift) {}

  void push(Key key, Vertex vertex) {
    const Key band = key >> shift_;
    const unsigned level = (std::bit_width((band ^ last_) | 1U) - 1) / 8;
    const unsigned slot = (level * 256) + ((band >> (level * 8)) & 255);
    std::vector<Entry>& bucket = buckets_[slot];
    if (bucket.capacity() == 0 && !spare_.empty()) {
      bucket = std::move(spare_.back());
      spare_.pop_back();
    }
    bucket.push_back({key, vertex});
    filled_[slot / 64] |= std::uint64_t{1} << (slot % 64);
  }

  /// Replaces `batch` with all the entries of the least band. False when there are none.
  bool take_least(std::vector<Entry>& batch) {
    for (unsigned word = 0; word < filled_.size();) {
      if (filled_[word] == 0) {
        ++word;
        continue;
      }
      const unsigned slot = (word * 64) + std::countr_zero(filled_[word]);
      filled_[word] &= filled_[word] - 1;
      batch.clear();
      batch.swap(buckets_[slot]);
      if (buckets_[slot].capacity() > 64) spare_.push_back(std::exchange(buckets_[slot], {}));
      last_ = batch.front().key >> shift_;
      if (slot < 256 || batch.size() == 1) return true;
      last_ = last_ >> (slot / 256 * 8) << (slot / 256 * 8);
      for (const Entry entry : batch) push(entry.key, entry.vertex);
      word = 0;
    }
    return false;
  }

  /// The greatest key of the band that was last taken.
  [[nodiscard]] Key band_end() const { return ((last_ + 1) << shift_) - 1; }

  /// Makes the bands a quarter as wide, if they are wider than one key.
  void narrow() {
    if (shift_ == 0) return;
    RadixQueue narrower(std::max(0, shift_ - 2));
    narrower.last_ = last_ << (shift_ - narrower.shift_);
    for (const std::vector<Entry>& bucket : buckets_) {
      for (const Entry entry : bucket) narrower.push(entry.key, entry.vertex);
    }
    *this = std::move(narrower);
  }

 private:
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is a constant.
  static constexpr std::size_t slots = 256 * sizeof(Key);

  int shift_;
  Key last_ = 0;
  std::vector<std::vector<Entry>> buckets_{slots};
  /// The memory of large buckets goes to the next that needs some, while it is in the cache.
  std::vector<std::vector<Entry>> spare_;
  std::array<std::uint64_t, slots / 64> filled_{};
};

}  // namespace pathlight
