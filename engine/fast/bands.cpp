// Dijkstra's distances, a band of them at a time: delta-stepping on one thread.

#include <array>
#include <bit>
#include <optional>
#include <utility>

#include "fast/lane_tree.hpp"
#include "fast/pace.hpp"
#include "fast/radix_queue.hpp"
#include "fast/single_source.hpp"

namespace pathlight {
namespace {

/// The log of a width at which a vertex has less than one lighter arc, on average. It goes by the
/// ranks of a sample, so that a few huge weights do not count.
int first_shift(const PackedGraph& graph) {
  const std::size_t arcs = graph.arcs.size();
  if (arcs == 0) return 0;
  std::array<std::uint32_t, 256> sample{};
  for (std::uint64_t i = 0; i < sample.size(); ++i) {
    sample[i] = graph.arcs[i * 2'654'435'761U % arcs].weight;
  }
  const std::size_t rank = sample.size() / std::max<std::size_t>(2, arcs / graph.vertex_count());
  std::ranges::nth_element(sample, sample.begin() + static_cast<std::ptrdiff_t>(rank));
  return std::bit_width(sample[rank] | 1U) - 1;
}

/// Within a band any order will do, so hundreds of vertices go through each short pass together,
/// and their loads overlap. A vertex that improves within its band is scanned again, and where that
/// is common the bands narrow, down to single distances.
template <class Lane>
class Bands {
 public:
  Bands(const PackedGraph& graph, Vertex source)
      : graph_(graph), tree_(graph, {&source, 1}), queue_(first_shift(graph)) {
    queue_.push(0, source);
  }

  /// Gives up as soon as a sum might not fit its lane.
  std::optional<PathTree> search() {
    const Lane limit = tree_.unreached - graph_.heaviest;
    for (std::vector<Entry> batch; queue_.take_least(batch);) {
      if (queue_.band_end() >= limit) return std::nullopt;
      if (batch.size() < few) scan_each(batch);
      for (std::size_t at = 0; batch.size() >= few && at < batch.size(); at += chunk) {
        const std::size_t count = list_offers({&batch[at], std::min(chunk, batch.size() - at)});
        accept(gaining(count));
      }
      if (repeated_ > ((pace_.tried - narrowed_at_) / 4) + 4096) {
        queue_.narrow();
        repeated_ = 0;
        narrowed_at_ = pace_.tried;
      }
    }
    return tree_.finished(graph_);
  }

 private:
  using Entry = RadixQueue<Lane>::Entry;

  static constexpr std::size_t few = 8;
  static constexpr std::size_t chunk = 256;
  static constexpr int burst = 8;

  void offer(Lane length, Vertex to, std::int32_t arc) {
    const Lane before = tree_.distance[to];
    if (length >= before) return;
    if (before <= queue_.band_end()) repeated_ += graph_.first[to + 1] - graph_.first[to];
    tree_.distance[to] = length;
    tree_.parent[to] = arc;
    queue_.push(length, to);
  }

  void scan_each(std::span<const Entry> entries) {
    for (const auto [here, from] : entries) {
      if (tree_.distance[from] != here) continue;
      const std::int32_t begin = graph_.first[from];
      const std::int32_t end = graph_.first[from + 1];
      for (std::int32_t arc = begin; arc < end; ++arc) {
        offer(here + graph_.arcs[arc].weight, graph_.arcs[arc].to, arc);
      }
      pace_.report(end - begin, std::ssize(graph_.arcs));
    }
  }

  /// Lists each arc of the entries that are not stale, with the distance at which it starts.
  [[gnu::noinline]] std::size_t list_offers(std::span<const Entry> entries) {
    const std::int32_t* first = graph_.first.data();
    const Lane* distance = tree_.distance.data();
    std::array<std::pair<std::int32_t, std::int32_t>, chunk> ranges;
    std::size_t total = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const auto [here, from] = entries[i];
      const std::int32_t count =
          (first[from + 1] - first[from]) & -static_cast<int>(distance[from] == here);
      ranges[i] = {first[from], count};
      total += count;
    }
    if (total == 0) return 0;
    // Nothing waits for these loads, so they bring all the arcs into the cache at once.
    const PackedGraph::Arc* all = graph_.arcs.data();
    const auto last = static_cast<std::int32_t>(graph_.arcs.size()) - 1;
    Vertex touched = 0;
    for (const auto& [begin, count] : std::span(ranges).first(entries.size())) {
      touched ^= all[std::min(begin, last)].to ^ all[std::min(begin + count, last)].to;
    }
    touched_ = touched;
    if (arcs_.size() < total + burst) {
      arcs_.resize(2 * (total + burst));
      lengths_.resize(arcs_.size());
      heads_.resize(arcs_.size());
    }
    std::int32_t* arcs = arcs_.data();
    Lane* lengths = lengths_.data();
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const auto [begin, count] = ranges[i];
      const Lane here = entries[i].key;
      // Writing a fixed number spares most vertices a loop of unknown length.
      int done = 0;
      do {
        for (int k = 0; k < burst; ++k) arcs[done + k] = begin + done + k;
        for (int k = 0; k < burst; ++k) lengths[done + k] = here;
        done += burst;
      } while (done < count);
      arcs += count;
      lengths += count;
    }
    pace_.report(static_cast<std::int64_t>(total), std::ssize(graph_.arcs));
    return total;
  }

  /// Keeps the offers that beat their vertex's distance, without a branch to guess wrongly.
  [[gnu::noinline]] std::size_t gaining(std::size_t count) {
    const PackedGraph::Arc* all = graph_.arcs.data();
    const Lane* distance = tree_.distance.data();
    std::int32_t* arcs = arcs_.data();
    Lane* lengths = lengths_.data();
    Vertex* heads = heads_.data();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::int32_t arc = arcs[i];
      const auto [to, weight] = all[arc];
      const Lane length = lengths[i] + weight;
      heads[kept] = to;
      arcs[kept] = arc;
      lengths[kept] = length;
      kept += length < distance[to] ? 1 : 0;
    }
    return kept;
  }

  [[gnu::noinline]] void accept(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) offer(lengths_[i], heads_[i], arcs_[i]);
  }

  const PackedGraph& graph_;
  LaneTree<Lane> tree_;
  RadixQueue<Lane> queue_;
  Pace pace_;
  /// The arcs that may be tried twice, since the bands last narrowed.
  std::int64_t repeated_ = 0;
  std::int64_t narrowed_at_ = 0;
  volatile Vertex touched_ = 0;
  std::vector<std::int32_t> arcs_;
  std::vector<Lane> lengths_;
  std::vector<Vertex> heads_;
};

}  // namespace

PathTree fast_dijkstra(const PackedGraph& graph, Vertex source) {
  // With heavier edges the narrow lanes would mostly overflow, late in the run.
  if (graph.heaviest < 1 << 28) {
    if (auto narrow = Bands<std::uint32_t>(graph, source).search()) return std::move(*narrow);
  }
  return Bands<std::uint64_t>(graph, source).search().value_or(PathTree(0));
}

}  // namespace pathlight
