#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/facts.hpp"
#include "core/message.hpp"
#include "core/range.hpp"
#include "graph/edge_list.hpp"
#include "space/board.hpp"

/// A problem's input, described once. Reading, editing, writing, generating and shrinking follow.
namespace pathlight {

enum class Role : std::uint8_t {
  end,
  line_break,
  // One number each. Those in a row share a line.
  vertex_count,
  edge_count,
  rows,
  columns,
  side,
  floors,
  point_count,
  number,
  vertex,
  // Lines of their own.
  edges,
  tree,
  matrix,
  values,
  letters,
  cells,
  points,
  word,
  words,
};

struct Field {
  Role role = Role::end;
  /// What the judge promises: of a number, of each cell or weight, or of how many words there are.
  Range legal;
  /// Names a number or a cell in messages. For letters, the alphabet.
  std::string_view term;
  /// The most that is read. By default, ten times what is promised.
  std::int64_t most = 0;
  /// Which of two lists of edges it belongs to.
  int list = 0;

  [[nodiscard]] constexpr bool is_single() const {
    return role >= Role::vertex_count && role <= Role::vertex;
  }
};

enum class Cases : std::uint8_t { one, counted, until_zero };

/// One case of an input.
struct Input {
  /// The fields `number` and `vertex`, in order. Vertices count from 0.
  std::vector<std::int64_t> numbers;
  EdgeList graph;
  std::vector<Edge> other_edges;
  Board board;
  int floors = 1;
  /// Floor by floor and row by row, as numbers or as characters. For a graph, its `values`.
  std::vector<int> cells;
  std::vector<std::string> words;
  /// The case before this one, if any, and which this is, from 1.
  const Input* before = nullptr;
  int number = 1;
  /// Where in the text the parts are that a picture can edit.
  Facts editing;

  std::vector<Edge>& edges(int list) { return list == 0 ? graph.edges : other_edges; }
  [[nodiscard]] const std::vector<Edge>& edges(int list) const {
    return list == 0 ? graph.edges : other_edges;
  }
  [[nodiscard]] Vertex vertex(int at) const { return static_cast<Vertex>(numbers[at]); }
  /// The cells that hold `value`, in order.
  [[nodiscard]] std::vector<Vertex> cells_with(int value) const;
};

struct Form {
  std::array<Field, 8> fields;
  /// The arguments of a function, as JSON, one on each line.
  bool is_json = false;
  /// JSON has no counts, so this is what is promised of a board's sides or of the number of edges.
  Range sizes;
  Cases cases = Cases::one;

  /// For edges whose vertices no field counts.
  Vertex vertex_count = 0;
  bool undirected = false;
  // The judge's promises. Reading insists on none of these three.
  bool simple = false;
  bool loops = false;
  bool connected = false;

  /// A cell with nothing on it, and one that is in the way. Equal where a board has no walls.
  int open = 0;
  int shut = 0;
  /// What a cut leaves on a cell, where that is not `open`.
  std::optional<int> plain;
  bool open_corners = false;
  /// Letters that stand on the board exactly once.
  std::string_view once;

  /// What else makes a case unsolvable.
  std::optional<Message> (*objection)(const Input& input) = nullptr;

  /// The first field with this role, or null.
  [[nodiscard]] const Field* find(Role role) const;
};

Result<std::vector<Input>> read_form(const Form& form, std::string_view text);

}  // namespace pathlight
