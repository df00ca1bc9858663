#include "check/shrink.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace pathlight {
namespace {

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

/// Sends each vertex to `fate[vertex]`, or with `none` drops it, and numbers what is left anew.
void renumber(Case& input, const std::vector<Vertex>& fate) {
  std::vector<Vertex> number(fate.size(), none);
  input.graph.vertex_count = 0;
  for (Vertex vertex = 0; vertex < std::ssize(fate); ++vertex) {
    if (fate[vertex] == vertex) number[vertex] = input.graph.vertex_count++;
  }
  const auto now = [&](Vertex vertex) {
    return fate[vertex] == none ? none : number[fate[vertex]];
  };
  for (Edge& edge : input.graph.edges) {
    edge = {now(edge.from), now(edge.to), edge.weight};
  }
  for (auto& pair : input.pairs) pair = {now(pair.first), now(pair.second)};
  std::erase_if(input.graph.edges, [](Edge edge) { return edge.from == none || edge.to == none; });
  std::erase_if(input.pairs, [](auto pair) { return pair.first == none || pair.second == none; });
}

void drop_vertices(Case& input, Part part, bool only_idle) {
  std::vector<Vertex> fate(input.graph.vertex_count);
  for (Vertex vertex = 0; vertex < std::ssize(fate); ++vertex)
    fate[vertex] = part.holds(vertex) ? none : vertex;
  if (input.pairs.size() == 1) {
    for (const Vertex end : {input.pairs[0].first, input.pairs[0].second}) fate[end] = end;
  }
  for (const Edge& edge : input.graph.edges) {
    for (const Vertex end : {edge.from, edge.to}) fate[end] = only_idle ? end : fate[end];
  }
  renumber(input, fate);
}

/// Merges the ends of some edges, which shortens a path without breaking it. With `carry`, the
/// edges that lead on take over the weight.
void contract(const Rules& rules, Case& input, Part part, bool carry) {
  std::vector<Vertex> fate(input.graph.vertex_count);
  for (Vertex vertex = 0; vertex < std::ssize(fate); ++vertex) fate[vertex] = vertex;
  const auto root = [&](Vertex vertex) {
    while (fate[vertex] != vertex) vertex = fate[vertex] = fate[fate[vertex]];
    return vertex;
  };
  std::vector<Distance> carried(fate.size());
  for (const auto [from, to, weight] : part.of(input.graph.edges)) {
    const std::pair<Vertex, Vertex> ends = std::minmax({root(from), root(to)});
    fate[ends.second] = ends.first;
    if (carry && from != to) carried[to] = weight;
  }
  for (Edge& edge : input.graph.edges) {
    edge.weight = std::clamp(edge.weight + carried[edge.from], rules.weight.low, rules.weight.high);
  }
  for (Vertex vertex = 0; vertex < std::ssize(fate); ++vertex) fate[vertex] = root(vertex);
  part.erase_from(input.graph.edges);
  renumber(input, fate);
  std::erase_if(input.graph.edges, [&](Edge edge) { return edge.from == edge.to && !rules.loops; });
}

/// Takes away the share 1 / 2^halvings of what lies between a weight and the plainest one.
void lighten(const Rules& rules, std::span<Edge> edges, int halvings) {
  const Distance plainest = std::max<Distance>(rules.weight.low, 0);
  for (Edge& edge : edges) edge.weight -= (edge.weight - plainest) / (Distance{1} << halvings);
}

bool cut_graph(const Rules& rules, Case& input, Picker pick) {
  std::vector<Edge>& edges = input.graph.edges;
  const Vertex count = input.graph.vertex_count;
  const auto most = std::max<std::int64_t>({count, std::ssize(edges), std::ssize(input.pairs)});
  for (std::int64_t parts = 1; parts < 2 * most; parts *= 2) {
    std::optional<Part> part;
    const auto takes = [&](std::int64_t size) {
      return (part = pick.part(size, parts)).has_value();
    };
    if (takes(std::ssize(input.pairs))) {
      part->erase_from(input.pairs);
    } else if (pick.among(1)) {
      drop_vertices(input, {0, count}, true);
    } else if (takes(count)) {
      drop_vertices(input, *part, false);
    } else if (takes(std::ssize(edges))) {
      part->erase_from(edges);
    } else if (takes(std::ssize(edges))) {
      contract(rules, input, *part, false);
    } else if (takes(std::ssize(edges))) {
      contract(rules, input, *part, true);
    } else {
      continue;
    }
    return true;
  }
  // All weights together, and then each by itself.
  constexpr int steps = 31;
  const auto at = pick.among((std::ssize(edges) + 1LL) * steps);
  if (at)
    lighten(rules, *at < steps ? edges : std::span(edges).subspan((*at / steps) - 1, 1),
            *at % steps);
  return at.has_value();
}

void drop_lines(Case& input, Part rows, Part columns) {
  std::vector<int> kept;
  for (Vertex cell = 0; cell < input.board.vertex_count(); ++cell) {
    const Point at = input.board.point(cell);
    if (!rows.holds(at.row) && !columns.holds(at.column)) kept.push_back(input.cells[cell]);
  }
  input.cells = std::move(kept);
  input.board.rows -= rows.end - rows.begin;
  input.board.columns -= columns.end - columns.begin;
}

bool cut_lines(Case& input, Picker& pick, std::int64_t parts) {
  if (const auto rows = pick.part(input.board.rows, parts)) {
    drop_lines(input, *rows, {});
  } else if (const auto columns = pick.part(input.board.columns, parts)) {
    drop_lines(input, {}, *columns);
  } else {
    return false;
  }
  return true;
}

bool cut_board(const Rules& rules, Case& input, Picker pick) {
  const int side = input.board.rows;
  const int count = input.board.vertex_count();
  const bool sea = rules.subject == Subject::shark;
  // A sea stays square, so it loses a row and a column together.
  if (const auto at = pick.among(sea ? count : 0)) {
    const Point lost = input.board.point(*at);
    drop_lines(input, {lost.row, lost.row + 1}, {side - 1 - lost.column, side - lost.column});
    return true;
  }
  for (std::int64_t parts = 1; parts < 2LL * count; parts *= 2) {
    if (!sea && cut_lines(input, pick, parts)) return true;
    if (const auto part = pick.part(count, parts)) {
      const int plain = rules.subject == Subject::maze ? 1 : 0;
      for (int& cell : part->of(input.cells)) cell = cell == 9 ? 9 : plain;
      return true;
    }
  }
  const auto at = pick.among(sea ? count : 0);
  if (at && input.cells[*at] > 1 && input.cells[*at] < 9) --input.cells[*at];
  return at.has_value();
}

bool cut_trips(Case& input, Picker pick) {
  if (const auto at = pick.among(std::ssize(input.trips))) {
    input.trips.erase(input.trips.begin() + *at);
    return true;
  }
  for (auto& [side, start, goal] : input.trips) {
    constexpr int steps = 9;
    const auto at = pick.among(5LL * steps);
    if (!at) continue;
    const std::array numbers = {&side, &start.row, &start.column, &goal.row, &goal.column};
    *numbers[*at / steps] -= *numbers[*at / steps] >> (*at % steps);
    for (int* place : std::span(numbers).subspan(1)) *place = std::min(*place, side - 1);
    return true;
  }
  return false;
}

/// Weights that move about do not make an input smaller, and shrinking has to end.
auto bulk(const Case& input) {
  Distance weight = 0;
  for (const Edge& edge : input.graph.edges) weight += std::abs(edge.weight);
  return std::pair(input.graph.vertex_count + input.graph.edges.size() + input.pairs.size(),
                   weight);
}

}  // namespace

std::optional<Cut> next_cut(const Rules& rules, std::string_view text, std::int32_t first) {
  if (rules.subject == Subject::elephant || !rules.problem->judge(text)) return std::nullopt;
  const Case whole = case_in(rules, text);
  const auto last = static_cast<std::int32_t>(first + (1'000'000 / (text.size() + 1)));
  for (std::int32_t number = first; number <= last; ++number) {
    Case input = whole;
    const Picker pick(number);
    if (rules.is_graph()) {
      if (!cut_graph(rules, input, pick)) return std::nullopt;
      if (bulk(input) >= bulk(whole)) continue;
    } else if (!(rules.subject == Subject::knight ? cut_trips(input, pick)
                                                  : cut_board(rules, input, pick))) {
      return std::nullopt;
    }
    auto smaller = legal_text(rules, input);
    if (smaller && *smaller != text) return Cut{number, std::move(*smaller)};
  }
  return Cut{last, ""};
}

}  // namespace pathlight
