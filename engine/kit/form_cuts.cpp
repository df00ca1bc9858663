#include <algorithm>

#include "kit/form_tests.hpp"

namespace pathlight {
namespace {

/// Gives each vertex of `gone` the number of `heir`, or with `none` drops its edges.
void drop_vertices(const Form& form, Input& input, Part gone, Vertex heir) {
  const auto renumbered = [&](Vertex vertex) {
    if (gone.holds(vertex)) vertex = heir;
    return vertex >= gone.end ? vertex - (gone.end - gone.begin) : vertex;
  };
  for (const int list : {0, 1}) {
    std::vector<Edge> kept;
    for (const auto [from, to, weight] : input.edges(list)) {
      const Edge edge{renumbered(from), renumbered(to), weight};
      if (edge.from != none && edge.to != none && (edge.from != edge.to || from == to))
        kept.push_back(edge);
    }
    input.edges(list) = std::move(kept);
  }
  std::size_t next = 0;
  for (const Field& field : form.fields) {
    if (field.role == Role::vertex)
      input.numbers[next] = std::max(renumbered(static_cast<Vertex>(input.numbers[next])), 0);
    if (field.role == Role::vertex || field.role == Role::number) ++next;
  }
  if (!input.cells.empty()) gone.erase_from(input.cells);
  input.graph.vertex_count -= gone.end - gone.begin;
}

void drop_lines(Input& input, Part floors, Part rows, Part columns) {
  std::vector<int> kept;
  const int size = input.board.cell_count();
  for (Vertex cell = 0; cell < std::ssize(input.cells); ++cell) {
    const Point at = input.board.point(cell % size);
    if (!floors.holds(cell / size) && !rows.holds(at.row) && !columns.holds(at.column))
      kept.push_back(input.cells[cell]);
  }
  input.cells = std::move(kept);
  input.floors -= floors.end - floors.begin;
  input.board.rows -= rows.end - rows.begin;
  input.board.columns -= columns.end - columns.begin;
}

bool cut_board(const Form& form, Input& input, Picker& pick, std::int64_t parts) {
  const auto [rows, columns] = input.board;
  const bool is_square = form.find(Role::side) != nullptr;
  if (const auto floors = pick.part(input.floors > 1 ? input.floors : 0, parts)) {
    drop_lines(input, *floors, {}, {});
  } else if (const auto some = pick.part(rows, parts)) {
    drop_lines(input, {}, *some, is_square ? Part{0, some->end - some->begin} : Part{});
  } else if (const auto others = pick.part(columns, parts)) {
    drop_lines(input, {}, is_square ? Part{rows - (others->end - others->begin), rows} : Part{},
               *others);
  } else if (const auto cells = pick.part(std::ssize(input.cells), parts)) {
    std::ranges::fill(cells->of(input.cells), form.plain.value_or(form.open));
  } else {
    return false;
  }
  return true;
}

bool cut_graph(const Form& form, Input& input, Picker& pick, std::int64_t parts) {
  if (const auto gone = pick.part(form.vertex_count > 0 ? 0 : input.graph.vertex_count, parts)) {
    drop_vertices(form, input, *gone, none);
    return true;
  }
  for (const Field& field : form.fields) {
    if (field.role != Role::edges && field.role != Role::matrix) continue;
    std::vector<Edge>& edges = input.edges(field.list);
    if (const auto gone = pick.part(std::ssize(edges), parts)) {
      gone->erase_from(edges);
      return true;
    }
    if (const auto lighter = pick.part(field.legal.high > 0 ? std::ssize(edges) : 0, parts)) {
      for (Edge& edge : lighter->of(edges))
        edge.weight = std::max(edge.weight / 2, field.legal.low);
      return true;
    }
  }
  return false;
}

/// Takes all of one number away, or half, or a quarter, and so on; or the same share of each.
bool cut_numbers(const Form& form, Input& input, Picker& pick) {
  constexpr int shares = 31;
  const auto count = static_cast<int>(input.numbers.size());
  const auto at = pick.among(count == 0 ? 0 : (count + 1) * shares);
  int next = 0;
  for (const Field& field : form.fields) {
    if (!at || (field.role != Role::number && field.role != Role::vertex)) continue;
    std::int64_t& number = input.numbers[next++];
    const int which = *at / shares;
    if (which == next || (which == 0 && field.role == Role::number))
      number -= (number - field.legal.low) >> (*at % shares);
  }
  return at.has_value();
}

}  // namespace

bool cut_case(const Form& form, Input& input, Picker& pick) {
  const bool has_board = input.board.rows > 0;
  const std::int64_t words = std::max<std::int64_t>(std::ssize(input.words) - 2, 0);
  const std::int64_t size = std::ssize(input.cells) + input.graph.vertex_count +
                            input.graph.edge_count() + std::ssize(input.other_edges) + words;
  for (std::int64_t parts = 1; parts < 2 * size; parts *= 2) {
    if (has_board ? cut_board(form, input, pick, parts) : cut_graph(form, input, pick, parts))
      return true;
    if (const auto gone = pick.part(words, parts)) {
      Part{gone->begin + 2, gone->end + 2}.erase_from(input.words);
      return true;
    }
  }
  // Where all must stay connected, a vertex can only go by merging into a neighbour.
  if (const auto at = pick.among(form.vertex_count > 0 ? 0 : input.graph.edge_count())) {
    const auto [heir, gone] = std::minmax({input.graph.edges[*at].from, input.graph.edges[*at].to});
    if (heir != gone) drop_vertices(form, input, {gone, gone + 1}, heir);
    return true;
  }
  if (const auto at = pick.among(input.words.empty() ? 0 : std::ssize(input.words[0]))) {
    for (std::string& word : input.words) word.erase(*at, 1);
    return true;
  }
  const bool has_values = form.find(Role::values) != nullptr ||
                          (form.find(Role::cells) != nullptr && form.open == form.shut);
  if (const auto at = pick.among(has_values ? std::ssize(input.cells) : 0)) {
    input.cells[*at] /= 2;
    return true;
  }
  return cut_numbers(form, input, pick);
}

}  // namespace pathlight
