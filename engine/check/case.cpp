#include "check/case.hpp"

#include <algorithm>

#include "graph/csr.hpp"
#include "problems/graph_input.hpp"
#include "problems/shark.hpp"
#include "search/bfs.hpp"
#include "text/scanner.hpp"

namespace pathlight {
namespace {

void add_line(std::string& text, std::initializer_list<std::int64_t> numbers) {
  for (const std::int64_t number : numbers) text.append(std::to_string(number)).push_back(' ');
  text.back() = '\n';
}

bool is_packed(const Rules& rules) {
  return rules.subject == Subject::maze || rules.subject == Subject::walls;
}

std::string graph_text(const Rules& rules, const Case& input) {
  const GraphLayout& layout = *rules.problem->layout;
  const std::int64_t count = input.graph.vertex_count;
  const std::int64_t edges = input.graph.edge_count();
  std::string text;
  if (layout.queries) {
    add_line(text, {count, edges, std::ssize(input.pairs)});
  } else if (layout.route_last || rules.subject == Subject::matrix) {
    add_line(text, {count});
    add_line(text, {edges});
  } else {
    add_line(text, {count, edges});
  }
  if (layout.source_first) add_line(text, {input.pairs[0].first + 1});
  for (const auto [from, to, weight] : input.graph.edges)
    add_line(text, {from + 1, to + 1, weight});
  if (layout.queries || layout.route_last) {
    for (const auto& [from, to] : input.pairs) add_line(text, {from + 1, to + 1});
  }
  return text;
}

std::string board_text(const Rules& rules, const Case& input) {
  const auto [rows, columns] = input.board;
  std::string text;
  if (rules.subject == Subject::shark) {
    add_line(text, {rows});
  } else if (rules.subject == Subject::maze) {
    add_line(text, {rows, columns});
  } else {
    add_line(text, {columns, rows});
  }
  for (int cell = 0; cell < rows * columns; ++cell) {
    text += std::to_string(input.cells[cell]);
    if ((cell + 1) % columns == 0) {
      text += '\n';
    } else if (!is_packed(rules)) {
      text += ' ';
    }
  }
  return text;
}

bool reaches_what_it_must(const Rules& rules, const Case& input) {
  if (!rules.unreachable.empty()) return true;
  const auto [source, target] = input.pairs[0];
  Silent silent;
  const PathTree tree = bfs(Csr(input.graph), {&source, 1}, silent);
  if (rules.subject == Subject::row) return std::ranges::count(tree.distance, infinity) == 0;
  return source != target && tree.distance[target] != infinity;
}

bool is_legal_graph(const Rules& rules, const Case& input) {
  const std::int64_t count = input.graph.vertex_count;
  const bool edges_fit = std::ranges::all_of(input.graph.edges, [&](const Edge& edge) {
    return rules.weight.holds(edge.weight) && (rules.loops || edge.from != edge.to);
  });
  const bool crowded =
      rules.subject == Subject::queries && input.graph.edge_count() > count * count;
  return rules.size.holds(count) && rules.count.holds(input.graph.edge_count()) && edges_fit &&
         !crowded && !input.pairs.empty() && reaches_what_it_must(rules, input);
}

}  // namespace

std::string written(const Rules& rules, const Case& input) {
  if (rules.is_graph()) return graph_text(rules, input);
  if (rules.subject != Subject::knight) return board_text(rules, input);
  std::string text;
  add_line(text, {std::ssize(input.trips)});
  for (const auto& [side, start, goal] : input.trips) {
    add_line(text, {side});
    for (const Point at : {start, goal}) add_line(text, {at.row, at.column});
  }
  return text;
}

Case case_in(const Rules& rules, std::string_view text) {
  if (rules.is_graph()) {
    GraphInput read = *read_graph_input(text, *rules.problem->layout);
    const Vertex source = read.graph.source;
    if (rules.subject != Subject::queries) {
      read.queries = {{source, read.graph.target == none ? source : read.graph.target}};
    }
    return {.graph = std::move(read.graph.list), .pairs = std::move(read.queries)};
  }
  if (rules.subject == Subject::shark) {
    const Sea sea = *read_shark(text);
    Case input{.board = {sea.rows, sea.columns}, .cells = {sea.fish.begin(), sea.fish.end()}};
    input.cells[sea.shark] = shark_mark;
    return input;
  }
  Scanner words(text);
  const auto next = [&] { return words.small_number("cell", -1, INT32_MAX); };
  Case input;
  const int first = next();
  if (rules.subject == Subject::knight) {
    for (int i = 0; i < first; ++i)
      input.trips.push_back({next(), {next(), next()}, {next(), next()}});
    return input;
  }
  const int second = next();
  input.board = rules.subject == Subject::maze ? Board{first, second} : Board{second, first};
  while (std::ssize(input.cells) < input.board.vertex_count()) {
    if (is_packed(rules)) {
      for (const char digit : words.word()) input.cells.push_back(digit - '0');
    } else {
      input.cells.push_back(next());
    }
  }
  return input;
}

std::optional<std::string> legal_text(const Rules& rules, const Case& input) {
  if (rules.is_graph()) {
    return is_legal_graph(rules, input) ? std::optional(written(rules, input)) : std::nullopt;
  }
  const bool fits = rules.subject == Subject::knight ? rules.count.holds(std::ssize(input.trips))
                                                     : rules.size.holds(input.board.rows) &&
                                                           rules.size.holds(input.board.columns);
  if (!fits) return std::nullopt;
  // The rest is what the judge itself refuses: closed corners, no way through, no shark.
  std::string text = written(rules, input);
  if (!rules.problem->judge(text)) return std::nullopt;
  return text;
}

}  // namespace pathlight
