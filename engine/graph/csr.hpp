#pragma once

#include <vector>

#include "graph/edge_list.hpp"
#include "graph/graph.hpp"

namespace pathlight {

/// Arcs grouped by the vertex that they leave, each group in input order so that traces repeat.
/// Refers to its edge list, which must outlive it, and whose edges must join its own vertices.
class Csr {
 public:
  explicit Csr(const EdgeList& list) : list_(&list), first_(list.vertex_count + 2) {
    // Counted two slots late, so that filling moves each start into its place.
    list.for_each_arc([&](Vertex from, [[maybe_unused]] Vertex to, EdgeId, Distance) {
      assert(list.has(from) && list.has(to));
      ++first_[from + 2];
    });
    for (std::size_t i = 1; i < first_.size(); ++i) first_[i] += first_[i - 1];
    arcs_.resize(first_.back());
    list.for_each_arc([&](Vertex from, Vertex to, EdgeId edge, Distance weight) {
      arcs_[first_[from + 1]++] = {to, edge, weight};
    });
  }

  [[nodiscard]] const EdgeList& edge_list() const { return *list_; }

  [[nodiscard]] Vertex vertex_count() const { return list_->vertex_count; }

  [[nodiscard]] Vertex tail(EdgeId edge, Vertex head) const { return list_->tail(edge, head); }

  template <Observer Watcher, class Visit>
  void for_each_arc(Vertex from, Watcher& /*watcher*/, Visit visit) const {
    for (int i = first_[from], end = first_[from + 1]; i < end; ++i) visit(arcs_[i]);
  }

 private:
  const EdgeList* list_;
  std::vector<std::int32_t> first_;
  std::vector<Arc> arcs_;
};

}  // namespace pathlight
