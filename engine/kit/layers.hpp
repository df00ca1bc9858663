#pragma once

#include <string>
#include <vector>

#include "check/problem.hpp"
#include "search/bfs.hpp"
#include "space/board.hpp"
#include "space/space.hpp"

/// Searching a board with layers, and telling the page how to draw it.
namespace pathlight {

/// How a cell looks in one layer.
struct Face {
  /// It is drawn as a wall.
  bool shut = false;
  /// A letter or a digit to write on it.
  char mark = ' ';
  bool goal = false;
};

/// A space with one start and any number of goals, whose moves all count 1.
template <class Space>
concept LayeredSpace = StateSpace<Space> && std::derived_from<Space, LayeredBoard> &&
                       requires(const Space space, LayeredBoard::State state) {
                         { space.start() } -> std::same_as<LayeredBoard::State>;
                         { space.face(state) } -> std::same_as<Face>;
                         // Goes into the words `layer` of the problem.
                         { space.layer_name(state.layer) } -> std::convertible_to<std::string>;
                       };

/// The shortest way to any goal; empty where there is none. `graph` is the space's own, but for a
/// mistake.
template <LayeredSpace Space, WeightedGraph Graph, Observer Watcher>
Route way_through(const Space& space, const Graph& graph, Watcher& watcher) {
  const Vertex start = space.number(space.start());
  Vertex reached = none;
  const PathTree tree = bfs(graph, {&start, 1}, watcher, [&](Vertex at, Distance /*distance*/) {
    if (space.face(space.state(at)).goal) reached = at;
    return reached == none ? Next::expand : Next::stop;
  });
  return reached == none ? Route() : route_to(graph, tree, reached);
}

/// What a problem counts along a way.
enum class Counted : std::uint8_t { moves, cells };

inline Distance length_of(const Route& way, Counted counted) {
  if (way.vertices.empty()) return infinity;
  return counted == Counted::cells ? std::ssize(way.vertices) : std::ssize(way.edges);
}

/// A `Problem::judge` for the space that `Read` gives: the length of the way, or -1.
template <auto Read, Counted Counts>
Result<std::string> judge_layers(std::string_view input) {
  auto space = Read(input);
  if (!space) return pass_on(space);
  Silent silent;
  return printed(length_of(way_through(*space, SpaceGraph(*space), silent), Counts)) + "\n";
}

/// A `Play` for the same. web/modes/layers reads these facts.
template <auto Read, Counted Counts, template <class> class Graph = SpaceGraph>
Result<Played> play_layers(std::string_view input, Recorder& recorder) {
  auto space = Read(input);
  if (!space) return pass_on(space);
  Route way = way_through(*space, Graph<typename decltype(space)::value_type>(*space), recorder);

  std::vector<std::string> names(space->layers);
  for (int layer = 0; layer < space->layers; ++layer) names[layer] = space->layer_name(layer);
  std::vector<std::uint8_t> grounds(space->state_count());
  std::vector<std::uint8_t> marks(grounds.size());
  for (Vertex at = 0; at < space->state_count(); ++at) {
    const Face face = space->face(space->state(at));
    grounds[at] = (face.shut ? 1 : 0) | (face.goal ? 2 : 0);
    marks[at] = face.mark;
  }
  Facts facts;
  facts.add("rows", space->rows).add("columns", space->columns).add("layers", names);
  facts.add("start", space->number(space->start()));
  facts.add_bytes("grounds", std::move(grounds)).add_bytes("marks", std::move(marks));
  return Played{length_of(way, Counts), std::move(way), std::move(facts)};
}

/// The space as a program sees it whose visited table has no layer: a cell belongs to the layer in
/// which it is first reached. It serves one search.
template <class Space>
class OneVisitedTable : public SpaceGraph<Space> {
 public:
  explicit OneVisitedTable(const Space& space)
      : SpaceGraph<Space>(space), space_(&space), owners_(space.cell_count(), none) {
    owners_[space.start().cell] = space.start().layer;
  }

  template <Observer Watcher, class Visit>
  void for_each_arc(Vertex from, Watcher& watcher, Visit visit) const {
    SpaceGraph<Space>::for_each_arc(from, watcher, [&](const Arc& arc) {
      const auto [cell, layer] = space_->state(arc.to);
      if (owners_[cell] == none) owners_[cell] = layer;
      if (owners_[cell] == layer) return visit(arc);
      watcher.step({.line = Line::refuse,
                    .from = from,
                    .to = arc.to,
                    .edge = arc.edge,
                    .name = "seen-in-another-layer"});
    });
  }

 private:
  const Space* space_;
  mutable std::vector<int> owners_;
};

}  // namespace pathlight
