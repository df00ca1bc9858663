#pragma once

#include <array>
#include <span>
#include <vector>

#include "fast/packed_graph.hpp"

namespace pathlight {

/// The arcs that leave a batch of vertices, in one list.
///
/// Vertex by vertex, each step would wait for three loads from memory and then guess wrongly at two
/// branches. In separate passes without branches, the processor has many loads under way at once.
class Frontier {
 public:
  explicit Frontier(const PackedGraph& graph) : graph_(graph) {}

  /// Calls `visit` with the arcs of `vertices`, a few hundred vertices at a time.
  template <class Visit>
  void for_each_list(std::span<const Vertex> vertices, Visit visit) {
    const std::int32_t* first = graph_.first.data();
    for (std::size_t start = 0; start < vertices.size(); start += chunk) {
      const std::size_t size = std::min(chunk, vertices.size() - start);
      std::size_t total = 0;
      for (std::size_t i = 0; i < size; ++i) {
        const Vertex from = vertices[start + i];
        ranges_[i] = {first[from], first[from + 1]};
        total += ranges_[i].end - ranges_[i].begin;
      }
      if (list_.size() < total + burst) list_.resize(2 * (total + burst));
      std::int32_t* out = list_.data();
      for (std::size_t i = 0; i < size; ++i) {
        const auto [begin, end] = ranges_[i];
        // Writing a fixed number spares most vertices a loop of unknown length.
        for (int k = 0; k < burst; ++k) out[k] = begin + k;
#pragma GCC unroll 1
        for (int k = burst; k < end - begin; ++k) out[k] = begin + k;
        out += end - begin;
      }
      visit(std::span(list_.data(), total));
    }
  }

  /// Calls `visit(arc)` for the arcs of `vertices` that `keeps(to, weight)`. The test may be out of
  /// date by then, so `visit` has to repeat it.
  template <class Keeps, class Visit>
  void scan(std::span<const Vertex> vertices, Keeps keeps, Visit visit) {
    const PackedGraph::Arc* arcs = graph_.arcs.data();
    for_each_list(vertices, [&](std::span<std::int32_t> list) {
      // A store whose address waits for memory can hold up every later load, so testing comes
      // apart.
      for (std::int32_t& arc : list) arc |= keeps(arcs[arc].to, arcs[arc].weight) ? 0 : none;
      std::size_t kept = 0;
      for (const std::int32_t arc : list) {
        list[kept] = arc;
        kept += arc != none ? 1 : 0;
      }
      for (const std::int32_t arc : list.first(kept)) visit(arc);
    });
  }

 private:
  static constexpr std::size_t chunk = 256;
  static constexpr int burst = 8;

  struct Range {
    std::int32_t begin;
    std::int32_t end;
  };

  const PackedGraph& graph_;
  std::array<Range, chunk> ranges_{};
  std::vector<std::int32_t> list_;
};

}  // namespace pathlight
