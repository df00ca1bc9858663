#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "graph/edge_list.hpp"
#include "text/number_style.hpp"
#include "text/read_options.hpp"

namespace pathlight {

/// A graph, with what is known of the text that it came from.
struct ReadGraph {
  std::string_view format;
  EdgeList list;
  /// Weights are the written numbers times 10^scale.
  int scale = 0;
  /// Each name followed by a line feed; empty when vertices are numbered from `first_number`.
  std::string names;
  int first_number = 0;
  /// The line of each edge.
  std::vector<std::int32_t> lines;
  /// Where the text says that the search starts and ends.
  Vertex source = none;
  Vertex target = none;
  std::vector<Message> notes;
};

/// Collects edges, then brings their weights to one scale under the number rules.
class EdgeBuilder {
 public:
  explicit EdgeBuilder(const ReadOptions& reading = {})
      : style_(reading.decimal, reading.separator == ';'), directed_(reading.directed) {}

  /// `both_ways` is the text's word on this edge. Where it holds for all, the graph is undirected.
  Result<void> add(Vertex from, Vertex to, std::string_view weight, int line,
                   bool both_ways = false);

  /// For a weight that is already a number. There must be room for the edge.
  void add_whole(const Edge& edge, int line) {
    graph_.list.edges.push_back(edge);
    graph_.lines.push_back(line);
  }

  /// Growing step by step would, at its peak, take three times the memory.
  void reserve(std::size_t edges) {
    graph_.list.edges.reserve(edges);
    graph_.lines.reserve(edges);
  }

  [[nodiscard]] EdgeId size() const { return graph_.list.edge_count(); }

  /// Rounds, with a note, where the decimals are too long; refuses where whole numbers are.
  Result<ReadGraph> finish(Vertex vertex_count);

 private:
  Result<void> scale_weights();
  Result<void> settle_direction();
  /// The first edge whose weight at `scale` breaks V * |weight| < 2^61, or `none`.
  [[nodiscard]] EdgeId first_too_heavy(int scale, Distance heaviest) const;
  [[nodiscard]] Decimal written(EdgeId edge) const;

  ReadGraph graph_;
  NumberStyle style_;
  std::optional<bool> directed_;
  /// Reaches as far as the last weight that is no plain integer.
  std::vector<Decimal> decimals_;
  std::vector<EdgeId> both_ways_;
};

}  // namespace pathlight
