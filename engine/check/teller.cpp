#include "check/teller.hpp"

#include <algorithm>
#include <utility>

#include "graph/csr.hpp"
#include "search/bfs.hpp"

namespace pathlight {
namespace {

constexpr std::int64_t most_states = 2'100'000;
constexpr std::int64_t most_marked_states = 200'000;
constexpr Vertex most_vertices = 100;
constexpr EdgeId most_edges = 600;
constexpr Vertex longest_line = 48;

/// The entries of the table `now`.
enum Now : std::uint8_t { ground_entry, act_entry, style_entry, how_entry, struck_entry };

std::int32_t index_of(std::vector<std::string>& names, std::string_view name) {
  const auto at = static_cast<std::int32_t>(std::ranges::find(names, name) - names.begin());
  if (at == std::ssize(names)) names.emplace_back(name);
  return at;
}

/// The fewest edges between any two vertices, whichever way they point, for laying the graph out.
std::vector<Distance> hops_in(EdgeList graph) {
  graph.directed = false;
  for (Edge& edge : graph.edges) edge.weight = 1;
  const Csr arcs(graph);
  Silent silent;
  std::vector<Distance> all;
  for (Vertex from = 0; from < graph.vertex_count; ++from) {
    const PathTree tree = bfs(arcs, {&from, 1}, silent);
    for (const Distance hops : tree.distance) all.push_back(hops == infinity ? none : hops);
  }
  return all;
}

}  // namespace

void Teller::expect_ground(Facts editing, int number, int count) {
  next_ground_ = std::move(editing);
  next_case_ = {.value = number, .weight = count};
}

bool Teller::open_ground(std::string_view kind, std::int64_t states, bool fits) {
  states_ = states;
  states_in_all_ += states;
  if (!fits || states_in_all_ > most_states) recorder_ = nullptr;
  if (!is_heard()) return false;
  wipe(of_ground_);
  show("now", ground_entry, std::ssize(grounds_));
  grounds_.push_back(std::exchange(next_ground_, {}));
  add("kind", kind);
  add("count", states);
  begin("");
  if (next_case_.weight > 1) tell("case", next_case_);
  return is_heard();
}

void Teller::board(Board board, const std::function<Look(Vertex)>& look,
                   const std::vector<std::string>& layers) {
  if (!open_ground("board", std::int64_t{board.cell_count()} * std::ssize(layers), true)) return;
  std::string faces;
  std::vector<int> marks;
  for (Vertex state = 0; state < states_; ++state) {
    const auto [face, number, letter] = look(state);
    faces += static_cast<char>('0' + static_cast<int>(face));
    if ((number == none && letter == '\0') || states_ > most_marked_states) continue;
    marks.resize(state, none);
    marks.push_back(letter == '\0' ? number : -letter);
  }
  grounds_.back().add("rows", board.rows).add("columns", board.columns).add("layers", layers);
  grounds_.back().add("faces", faces).add("marks", marks);
}

void Teller::graph(const EdgeList& graph, std::span<const int> tags) {
  const bool fits = graph.vertex_count <= most_vertices && graph.edge_count() <= most_edges;
  if (!open_ground("graph", graph.vertex_count, fits)) return;
  std::vector<std::array<Distance, 3>> edges;
  edges.reserve(graph.edges.size());
  for (const auto [from, to, weight] : graph.edges) edges.push_back({from, to, weight});
  grounds_.back().add("directed", graph.directed).add("edges", edges).add("marks", tags);
  add("hops", hops_in(graph));
}

void Teller::line(Vertex count) {
  open_ground(count > longest_line ? "tree" : "line", count, true);
}

void Teller::tree(Vertex count, const std::vector<std::string>& labels) {
  if (open_ground("tree", count, true) && !labels.empty()) add("labels", labels);
}

void Teller::wipe(std::vector<Shown>& entries) {
  for (const auto [table, index] : entries) show(table, index, 0);
  entries.clear();
}

void Teller::begin(std::string_view act, Style style) {
  if (!is_heard()) return;
  clear_queue();
  for (const Vertex state : reached_) {
    for (const Table table : {Table::distance, Table::parent, Table::previous, Table::state})
      recorder_->set(table, state, blank_value(table));
  }
  reached_.clear();
  wipe(of_act_);
  region_ = way_length_ = 0;
  style_ = style;
  show("now", act_entry, index_of(names_, act));
  show("now", style_entry, static_cast<Distance>(style));
}

void Teller::tell(std::string_view name, Quotes quotes) {
  const auto [from, to, value, weight, before] = quotes;
  step({Line::phase, from, to, none, none, value, weight, before, name});
}

void Teller::record(Step step) {
  const Kind kind = kind_of(step.line);
  // The page asks for the distance at these two lines, and here there is none to ask for.
  if (style_ != Style::distances && step.name.empty()) {
    if (step.line == Line::discover) step.name = "join";
    if (step.line == Line::seen) step.name = "joined";
  }
  if (!is_brief_ || (kind != Kind::keep && kind != Kind::refuse)) recorder_->step(step);
  show("now", how_entry, 0);
  if (recorder_->is_full()) recorder_ = nullptr;
}

void Teller::record(Table table, std::int32_t index, Distance value) {
  recorder_->set(table, index, value);
  if (table != Table::distance) return;
  reached_.push_back(index);
  if (region_ == 0) return;
  show("region", index, region_);
  of_act_.push_back({"region", index});
}

void Teller::show(std::string_view table, std::int32_t index, Distance value) {
  if (is_heard()) recorder_->show(table, index, value);
}

void Teller::keep(std::string_view table, std::int32_t index, Distance value) {
  if (!is_heard()) return;
  show(table, index, value == infinity ? value : value + 1);
  const bool lasts = table == "mark" || table == "tally" || table == "sheet";
  (lasts ? of_ground_ : of_act_).push_back({table, index});
}

void Teller::paint(Vertex state, Face face) { keep("face", state, static_cast<Distance>(face)); }

void Teller::write(Vertex state, Distance number) { keep("mark", state, number); }

void Teller::tally(std::string_view name, Distance value) {
  if (is_heard()) keep("tally", index_of(tallies_, name), value);
}

void Teller::note(std::string_view row, Vertex vertex, Distance value) {
  if (is_heard())
    keep("sheet", (index_of(rows_, row) * static_cast<Vertex>(states_)) + vertex, value);
}

void Teller::way(const Route& route) {
  if (!is_heard()) return;
  for (std::size_t at = 0; at < route.vertices.size(); ++at, ++way_length_) {
    keep("way", way_length_, route.vertices[at]);
    if (at < route.edges.size()) keep("way-edge", way_length_, route.edges[at]);
  }
}

void Teller::strike(EdgeId edge) { keep("now", struck_entry, edge); }

void Teller::how(std::string_view move) {
  if (is_heard()) show("now", how_entry, index_of(names_, move));
}

Facts Teller::facts() const {
  Facts facts;
  facts.add("grounds", grounds_).add("names", names_).add("tallies", tallies_).add("rows", rows_);
  return facts;
}

}  // namespace pathlight
