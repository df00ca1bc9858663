#include "kit/search.hpp"

#include <utility>

#include "search/bellman_ford.hpp"
#include "search/bfs.hpp"
#include "search/dfs.hpp"
#include "search/dijkstra.hpp"
#include "search/zero_one_bfs.hpp"
#include "space/grid.hpp"

namespace pathlight {

/// A search as the loops see it. In a space, a move's id is the state that it leaves.
struct Search::View {
  Search& search;

  [[nodiscard]] Vertex vertex_count() const { return search.state_count(); }
  [[nodiscard]] Vertex tail(EdgeId edge, Vertex head) const {
    return search.graph_ ? search.graph_->tail(edge, head) : edge;
  }

  template <Observer Watcher, class Loop>
  void for_each_arc(Vertex from, Watcher& watcher, Loop loop) const {
    Ways ways(search, from, &loop,
              [](void* own, const Arc& arc) { (*static_cast<Loop*>(own))(arc); });
    if (!search.graph_) return search.moves_(from, ways);
    search.graph_->for_each_arc(from, watcher, [&](const Arc& arc) {
      if (arc.edge != search.closed) ways.offer(arc, {});
    });
  }
};

void Ways::refuse(std::string_view reason, Vertex next) {
  search_.teller.step({.line = Line::refuse, .from = from_, .to = next, .name = reason});
}

void Ways::offer(const Arc& arc, std::string_view how) {
  if (!search_.owners_.empty()) {
    Vertex& owner = search_.owners_[arc.to % search_.owners_.size()];
    if (owner == none) owner = arc.to;
    if (owner != arc.to) return refuse("slip", arc.to);
  }
  if (!how.empty()) search_.teller.how(how);
  if (!search_.trusts_first_sight_ || !search_.has_reached(arc.to)) return visit_(loop_, arc);
  const Distance here = search_.distance(from_);
  const Distance before = search_.distance(arc.to);
  if (here + arc.weight >= before) return visit_(loop_, arc);
  search_.teller.step(relaxation(Line::seen, from_, here, arc, before));
}

Search::Search(Teller& teller, Vertex states, MovesOf moves, Vertex cells)
    : teller(teller),
      moves_(std::move(moves)),
      tree_(states),
      owners_(teller.errs("visited-without-layer") ? cells : 0, none),
      trusts_first_sight_(teller.errs("zero-one-first-sight")) {}

Search::Search(Teller& teller, const EdgeList& graph)
    : teller(teller), graph_(graph), tree_(graph.vertex_count) {}

void Search::forget() {
  if (!std::exchange(is_used_, false)) return;
  std::ranges::fill(tree_.distance, infinity);
  std::ranges::fill(tree_.parent, none);
}

Vertex Search::previous(Vertex state) const {
  const EdgeId edge = tree_.parent[state];
  return edge == none || !graph_ ? edge : graph_->tail(edge, state);
}

Route Search::way_to(Vertex state) { return route_to(View{*this}, tree_, state); }

std::vector<Vertex> Search::flood(Sources sources, const Goal& goal) {
  const Goal ask = goal ? goal : Everywhere();
  is_used_ = true;
  if (teller.errs("marks-on-leaving")) return flood_marking_late(sources, ask);
  if (!owners_.empty()) owners_[sources.front() % owners_.size()] = sources.front();
  return bfs_into(tree_, View{*this}, sources, teller, std::cref(ask));
}

/// A state that waits is not known to, so it is pushed again from each side.
std::vector<Vertex> Search::flood_marking_late(Sources sources, const Goal& goal) {
  // The copies double with every step, and a program that makes this many has timed out.
  constexpr std::size_t most_entries = 200'000;
  std::vector<Vertex> queue;
  std::vector<bool> has_left(state_count());
  for (const Vertex source : sources) {
    tree_.set(source, 0, none, none, teller);
    queue.push_back(source);
    teller.push(Place::back, source, 0);
  }
  teller.step({.line = Line::start, .from = sources.front()});
  for (std::size_t head = 0; head < queue.size() && head < most_entries; ++head) {
    const Vertex from = queue[head];
    const Distance here = distance(from);
    has_left[from] = true;
    teller.pop();
    teller.mark(from, State::settled);
    teller.step({.line = Line::pop, .from = from, .value = here});
    goal(from, here);
    View{*this}.for_each_arc(from, teller, [&](const Arc& arc) {
      const Distance before = distance(arc.to);
      Step step =
          relaxation(has_left[arc.to] ? Line::seen : Line::discover, from, here, arc, before);
      if (before == infinity) tree_.set(arc.to, here + 1, from, arc.edge, teller);
      if (!has_left[arc.to]) {
        queue.push_back(arc.to);
        teller.push(Place::back, arc.to, here + 1);
        if (before != infinity) step.name = "slip";
      }
      teller.step(step);
    });
  }
  return queue;
}

void Search::depth_first(Vertex source, const Visit& enter, const Visit& leave) {
  is_used_ = true;
  dfs_into(
      tree_, View{*this}, source, teller,
      [&](Vertex state) {
        if (enter) enter(state);
      },
      [&](Vertex state) {
        if (leave) leave(state);
      });
}

void Search::run(Order order, Sources sources, const Goal& goal) {
  const Goal ask = goal ? goal : Everywhere();
  forget();
  is_used_ = true;
  if (order == Order::breadth_first || teller.errs("bfs-on-weights")) {
    flood(sources, goal);
    return;
  }
  if (order == Order::zero_one)
    return zero_one_bfs_into(tree_, View{*this}, sources, teller, std::cref(ask));
  tree_ = dijkstra(View{*this}, sources, teller, std::cref(ask));
}

Distance Search::to_goal(Order order, Sources sources, const std::function<bool(Vertex)>& is_goal) {
  Vertex goal = none;
  run(order, sources, [&](Vertex state, Distance /*distance*/) {
    if (is_goal(state)) goal = state;
    return goal == none ? Next::expand : Next::stop;
  });
  if (goal == none) {
    if (teller.is_thorough()) teller.tell("goal");
    return infinity;
  }
  way = way_to(goal);
  teller.way(way);
  teller.tell("goal", {.from = goal, .value = distance(goal)});
  return distance(goal);
}

Distance Search::between(Vertex start, Vertex goal, Order order) {
  teller.add("start", start);
  teller.add("goal", goal);
  return to_goal(order, {&start, 1}, [&](Vertex state) { return state == goal; });
}

int find_regions(Search& search, const std::function<bool(Vertex)>& belongs,
                 const std::function<void(Sources members)>& found) {
  Teller& teller = search.teller;
  const bool stays_near = teller.errs("direct-links-only");
  int count = 0;
  teller.tally("regions", 0);
  for (Vertex state = 0; state < search.state_count(); ++state) {
    if (search.has_reached(state) || (belongs && !belongs(state))) continue;
    teller.region(++count);
    teller.tally("regions", count);
    const std::vector<Vertex> members =
        search.flood({&state, 1}, [&](Vertex at, Distance /*distance*/) {
          return stays_near && at != state ? Next::skip : Next::expand;
        });
    teller.tell("filled", {.to = state, .value = std::ssize(members)});
    if (found) found(members);
  }
  return count;
}

Route negative_cycle_in(const EdgeList& graph, Teller& teller) {
  teller.graph(graph);
  std::vector<Vertex> sources(teller.errs("first-vertex-only") ? 1 : graph.vertex_count);
  for (Vertex at = 0; at < std::ssize(sources); ++at) sources[at] = at;
  Route cycle = bellman_ford(Csr(graph), sources, teller).cycle;
  teller.way(cycle);
  teller.tell(cycle.vertices.empty() ? "no-cycle" : "has-cycle");
  return cycle;
}

Neighbours neighbours(Board board, Vertex cell, std::span<const Point> offsets) {
  assert(offsets.size() <= 8);
  Neighbours found{};
  const Point here = board.point(cell);
  for (const Point offset : offsets) {
    if (board.holds(here + offset)) found.cells[found.count++] = board.cell(here + offset);
  }
  return found;
}

std::span<const Point> sides_for(const Teller& teller) {
  if (teller.errs("diagonal-neighbours")) return eight_sides;
  return std::span(four_sides).subspan(teller.errs("right-and-down-only") ? 2 : 0);
}

}  // namespace pathlight
