#pragma once

#include <functional>
#include <optional>

#include "check/teller.hpp"
#include "graph/csr.hpp"
#include "search/goal.hpp"

namespace pathlight {

class Search;

/// Takes the moves of one state.
class Ways {
 public:
  /// `how` names a move that has a sentence of its own.
  void to(Vertex next, Distance cost = 1, std::string_view how = {}) {
    offer({next, from_, cost}, how);
  }
  /// A move that the reader should see being refused. `next` may be `none`.
  void refuse(std::string_view reason, Vertex next);

 private:
  friend class Search;
  using Visit = void (*)(void* loop, const Arc& arc);

  Ways(Search& search, Vertex from, void* loop, Visit visit)
      : search_(search), from_(from), loop_(loop), visit_(visit) {}
  void offer(const Arc& arc, std::string_view how);

  Search& search_;
  Vertex from_;
  void* loop_;
  Visit visit_;
};

enum class Order : std::uint8_t { breadth_first, zero_one, cheapest_first };

/// The loops of engine/search on any space or graph. They are compiled once for all problems, which
/// keeps the engine small. The mistakes that concern only the loop are made here.
class Search {
 public:
  using MovesOf = std::function<void(Vertex from, Ways& ways)>;
  using Goal = std::function<Next(Vertex state, Distance distance)>;
  using Visit = std::function<void(Vertex state)>;

  /// `cells` is the size of a layer, where the states have layers.
  Search(Teller& teller, Vertex states, MovesOf moves, Vertex cells = 0);
  /// The graph must outlive it.
  Search(Teller& teller, const EdgeList& graph);

  /// The states that are reached, in order. Those that an earlier call has reached stay so.
  std::vector<Vertex> flood(Sources sources, const Goal& goal = {});
  void depth_first(Vertex source, const Visit& enter, const Visit& leave = {});
  /// Starts afresh.
  void run(Order order, Sources sources, const Goal& goal = {});
  /// The distance to the nearest goal, or infinity. It shows the way, and keeps it in `way`.
  Distance to_goal(Order order, Sources sources, const std::function<bool(Vertex)>& is_goal);
  Distance between(Vertex start, Vertex goal, Order order = Order::breadth_first);
  void forget();

  [[nodiscard]] Distance distance(Vertex state) const { return tree_.distance[state]; }
  [[nodiscard]] bool has_reached(Vertex state) const { return distance(state) != infinity; }
  [[nodiscard]] Route way_to(Vertex state);
  /// The state before, or `none`.
  [[nodiscard]] Vertex previous(Vertex state) const;
  [[nodiscard]] Vertex state_count() const { return static_cast<Vertex>(tree_.distance.size()); }

  Teller& teller;
  Route way;
  /// An edge of the graph that is never followed.
  EdgeId closed = none;

 private:
  friend class Ways;
  struct View;

  std::vector<Vertex> flood_marking_late(Sources sources, const Goal& goal);

  MovesOf moves_;
  std::optional<Csr> graph_;
  PathTree tree_;
  /// As it is with a visited table that has no layer: the one state of each cell that was reached.
  std::vector<Vertex> owners_;
  bool is_used_ = false;
  bool trusts_first_sight_ = false;
};

/// Floods from each state that `belongs` to some region and is in none yet, and counts the floods.
int find_regions(Search& search, const std::function<bool(Vertex)>& belongs = {},
                 const std::function<void(Sources members)>& found = {});

/// Draws the graph, and runs Bellman-Ford from every vertex at once. Empty where there is no cycle.
Route negative_cycle_in(const EdgeList& graph, Teller& teller);

/// Up to eight cells, to be looped over.
struct Neighbours {
  std::array<Vertex, 8> cells;
  std::size_t count = 0;

  [[nodiscard]] auto begin() const { return cells.begin(); }
  [[nodiscard]] auto end() const { return cells.begin() + static_cast<std::ptrdiff_t>(count); }
};

/// The cells of the board at these offsets from one. Requires at most eight offsets.
Neighbours neighbours(Board board, Vertex cell, std::span<const Point> offsets = four_sides);

/// The four sides, or what a mistake takes for them.
std::span<const Point> sides_for(const Teller& teller);

}  // namespace pathlight
