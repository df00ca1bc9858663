#include "api/ties.hpp"

#include <algorithm>
#include <ranges>

namespace pathlight {
namespace {

/// A whole number of any size, in groups of nine digits, the lowest first.
using Count = std::vector<std::uint32_t>;
constexpr std::uint32_t group = 1'000'000'000;

void add(Count& sum, const Count& more) {
  std::uint32_t carry = 0;
  for (std::size_t at = 0; at < more.size() || carry > 0; ++at) {
    if (at == sum.size()) sum.push_back(0);
    sum[at] += carry + (at < more.size() ? more[at] : 0);
    carry = sum[at] / group;
    sum[at] %= group;
  }
}

std::string written(const Count& count) {
  std::string text;
  for (const std::uint32_t digits : std::views::reverse(count))
    text += text.empty() ? std::to_string(digits) : std::to_string(group + digits).substr(1);
  return text;
}

/// Calls `visit` with each arc into `to` that a shortest path may use. The arc leads backwards.
void for_each_tight(const Csr& backward, std::span<const Distance> distances, Vertex to,
                    auto visit) {
  Silent silent;
  backward.for_each_arc(to, silent, [&](const Arc& arc) {
    if (is_finite(distances[arc.to]) && distances[arc.to] + arc.weight == distances[to]) visit(arc);
  });
}

}  // namespace

Ties ties_of(Network& network, Ends ends, std::span<const Distance> distances) {
  const Csr& backward = network.backward();
  Ties ties{.count = ends.target == none ? "" : "0"};
  std::vector<Vertex> on_the_way;
  std::vector<bool> is_on_the_way(distances.size());
  const auto include = [&](Vertex vertex) {
    if (!is_on_the_way[vertex] && is_finite(distances[vertex])) on_the_way.push_back(vertex);
    is_on_the_way[vertex] = true;
  };
  for (Vertex vertex = 0; vertex < backward.vertex_count(); ++vertex) {
    if (ends.target == none || vertex == ends.target) include(vertex);
  }
  std::vector<std::int32_t> leaving(distances.size());
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (std::size_t head = 0; head < on_the_way.size(); ++head) {
    for_each_tight(backward, distances, on_the_way[head], [&](const Arc& arc) {
      ties.edges.push_back(arc.edge);
      ++leaving[arc.to];
      include(arc.to);
    });
  }
  if (ends.target == none || on_the_way.empty()) return ties;

  // A vertex has its count once all that it leads to have theirs, which round a cycle is never.
  std::vector<Count> counts(distances.size());
  counts[ends.target] = {1};
  std::vector<Vertex> ready;
  if (leaving[ends.target] == 0) ready.push_back(ends.target);
  for (std::size_t head = 0; head < ready.size(); ++head) {
    const Count count = std::move(counts[ready[head]]);
    if (ready[head] == ends.source) ties.count = written(count);
    for_each_tight(backward, distances, ready[head], [&](const Arc& arc) {
      add(counts[arc.to], count);
      if (--leaving[arc.to] == 0) ready.push_back(arc.to);
    });
  }
  if (ready.size() < on_the_way.size()) ties.count = "inf";
  return ties;
}

}  // namespace pathlight
