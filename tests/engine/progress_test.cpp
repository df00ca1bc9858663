// What the plain loops tell of their progress.

#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "search/bellman_ford.hpp"

namespace pathlight::test {
namespace {

std::vector<double>& heard() {
  static std::vector<double> shares;
  return shares;
}

/// Each row leads to the next, and the last comes first in the list, so a pass gains one row.
EdgeList rows_of(Vertex side) {
  EdgeList list;
  list.vertex_count = side * side;
  for (Vertex to = list.vertex_count - 1; to > 0; --to) {
    list.edges.push_back({std::max(to - side, 0), to, 1});
  }
  return list;
}

TEST_CASE("Bellman-Ford's progress rises evenly, though it needs few of its passes") {
  const EdgeList list = rows_of(100);
  const Vertex source = 0;
  Progressing progressing(list.vertex_count);
  progress_listener = [](double share) { heard().push_back(share); };
  bellman_ford(Csr(list), Sources(&source, 1), progressing);
  progress_listener = nullptr;

  CHECK(std::ranges::is_sorted(heard()));
  CHECK(heard()[heard().size() / 2] == doctest::Approx(0.5).epsilon(0.05));
  CHECK(heard().back() > 0.95);
  CHECK(heard().back() <= 1);
}

}  // namespace
}  // namespace pathlight::test
