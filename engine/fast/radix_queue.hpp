#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/types.hpp"

namespace pathlight {

/// A priority queue for keys that never fall below the last one taken, as in Dijkstra.
///
/// An entry lies at the level of the highest byte in which its key differs from the last key, in
/// the bucket of that byte. Level 0 thus holds equal keys together, and an entry moves down at most
/// once for each byte, with no comparisons between entries.
template <class Key>
class RadixQueue {
 public:
  struct Entry {
    Key key;
    Vertex vertex;
  };

  void push(Key key, Vertex vertex) {
    const unsigned level = (std::bit_width((key ^ last_) | 1U) - 1) / 8;
    const unsigned slot = (level * 256) + ((key >> (level * 8)) & 255);
    buckets_[slot].push_back({key, vertex});
    filled_[slot / 64] |= std::uint64_t{1} << (slot % 64);
  }

  /// Replaces `batch` with all the entries of the least key. False when there are none.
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
      if (slot < 256 || batch.size() == 1) {
        last_ = batch.front().key;
        return true;
      }
      const unsigned shift = slot / 256 * 8;
      last_ = batch.front().key >> shift << shift;
      for (const Entry entry : batch) push(entry.key, entry.vertex);
      word = 0;
    }
    return false;
  }

 private:
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is a constant.
  static constexpr std::size_t slots = 256 * sizeof(Key);

  Key last_ = 0;
  std::vector<std::vector<Entry>> buckets_{slots};
  std::array<std::uint64_t, slots / 64> filled_{};
};

}  // namespace pathlight
