#include <algorithm>

#include "kit/form_tests.hpp"

namespace pathlight {
namespace {

/// Writes rows of numbers or of letters: as lines, or in JSON as one list.
class Writer {
 public:
  explicit Writer(bool is_json) : is_json_(is_json) {}

  void single(std::int64_t number) {
    text.append(std::to_string(number)).push_back(is_json_ ? '\n' : ' ');
  }
  void end_line() {
    if (text.ends_with(' ')) text.back() = '\n';
  }

  void rows(std::int64_t count, const auto& row) {
    end_line();
    if (is_json_) text += '[';
    for (int at = 0; at < count; ++at) {
      if (is_json_ && at > 0) text += ',';
      row(at);
      if (!is_json_) text += '\n';
    }
    if (is_json_) text += "]\n";
  }

  void numbers(std::span<const int> values) {
    if (is_json_) text += '[';
    for (const int value : values)
      text.append(std::to_string(value)).push_back(is_json_ ? ',' : ' ');
    text.pop_back();
    if (is_json_) text += ']';
  }

  void letters(const auto& values) {
    if (is_json_) text += '"';
    for (const auto letter : values) text += static_cast<char>(letter);
    if (is_json_) text += '"';
  }

  std::string text;

 private:
  bool is_json_;
};

void write_matrix(Writer& writer, const EdgeList& graph) {
  const Board square{graph.vertex_count, graph.vertex_count};
  std::vector<int> cells(square.cell_count());
  graph.for_each_arc(
      [&](Vertex from, Vertex to, EdgeId, Distance) { cells[square.cell({from, to})] = 1; });
  writer.rows(square.rows, [&](int row) {
    if (!graph.directed) cells[square.cell({row, row})] = 1;
    writer.numbers(std::span(cells).subspan(square.cell({row, 0}), square.columns));
  });
}

void write_body(Writer& writer, const Field& field, const Input& input, std::size_t& word) {
  const Board board = input.board;
  if (field.role == Role::edges || field.role == Role::tree) {
    writer.rows(std::ssize(input.edges(field.list)), [&](int at) {
      const auto [from, to, weight] = input.edges(field.list)[at];
      const std::array values = {from + 1, to + 1, static_cast<int>(weight)};
      writer.numbers(std::span(values).first(field.legal.high > 0 ? 3 : 2));
    });
  } else if (field.role == Role::letters || field.role == Role::cells) {
    writer.rows(std::int64_t{board.rows} * input.floors, [&](std::size_t row) {
      const auto cells = std::span(input.cells).subspan(row * board.columns, board.columns);
      if (field.role == Role::cells)
        writer.numbers(cells);
      else
        writer.letters(cells);
    });
  } else if (field.role == Role::points) {
    const std::vector<Vertex> points = input.cells_with(1);
    writer.rows(std::ssize(points), [&](int at) {
      writer.numbers(std::array{board.point(points[at]).column, board.point(points[at]).row});
    });
  } else if (field.role == Role::values) {
    writer.rows(1, [&](int /*row*/) { writer.numbers(input.cells); });
  } else if (field.role == Role::matrix) {
    write_matrix(writer, input.graph);
  } else if (field.role == Role::word) {
    writer.letters(input.words[word++]);
    writer.text += '\n';
  } else if (field.role == Role::words) {
    writer.rows(std::ssize(input.words) - static_cast<int>(word),
                [&](int at) { writer.letters(input.words[word + at]); });
  }
  writer.end_line();
}

}  // namespace

std::int64_t value_of(const Field& field, const Input& input, std::size_t& next) {
  switch (field.role) {
    case Role::vertex_count:
      return input.graph.vertex_count;
    case Role::edge_count:
      return std::ssize(input.edges(field.list));
    case Role::columns:
      return input.board.columns;
    case Role::floors:
      return input.floors;
    case Role::point_count:
      return std::ranges::count(input.cells, 1);
    case Role::number:
      return input.numbers[next++];
    case Role::vertex:
      return input.numbers[next++] + 1;
    default:
      return input.board.rows;
  }
}

std::string write_case(const Form& form, const Input& input) {
  Writer writer(form.is_json);
  std::size_t number = 0;
  std::size_t word = 0;
  for (const Field& field : form.fields) {
    if (field.is_single())
      writer.single(value_of(field, input, number));
    else
      write_body(writer, field, input, word);
  }
  writer.end_line();
  return std::move(writer.text);
}

}  // namespace pathlight
