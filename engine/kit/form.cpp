#include "kit/form.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "graph/csr.hpp"
#include "search/bfs.hpp"
#include "text/characters.hpp"
#include "text/scanner.hpp"

namespace pathlight {
namespace {

/// Longer texts are not edited on their picture.
constexpr std::size_t longest_edited = 30'000;
constexpr int longest_word = 40;

/// The bytes of the text from the first up to the second.
using Span = std::array<std::size_t, 2>;

std::string_view term_of(const Field& field) {
  if (!field.term.empty()) return field.term;
  constexpr auto terms = std::to_array<std::string_view>(
      {"vertex-count", "edge-count", "row-count", "column-count", "board-side"});
  const std::size_t at =
      static_cast<std::size_t>(field.role) - static_cast<std::size_t>(Role::vertex_count);
  if (at < terms.size()) return terms[at];
  return field.role == Role::edges ? "weight" : "grid-cell";
}

std::int64_t most_of(const Field& field) {
  return field.most > 0 ? field.most : 10 * field.legal.high;
}

class CaseReader {
 public:
  CaseReader(const Form& form, Scanner& scanner, bool is_edited)
      : form_(form), scanner_(scanner), is_edited_(is_edited) {
    input_.graph = {.vertex_count = form.vertex_count, .directed = !form.undirected};
  }

  Input read() && {
    for (const Field& field : form_.fields) {
      if (field.is_single())
        single(field);
      else if (scanner_.ok())
        body(field);
    }
    if (scanner_.ok()) check();
    if (is_edited_) {
      editing_.add("cells", cell_spans_).add("numbers", number_spans_).add("lists", lists_);
      input_.editing.add("editing", editing_.add("isJson", form_.is_json));
    }
    return std::move(input_);
  }

 private:
  [[nodiscard]] Span last_word() const { return {scanner_.word_start(), scanner_.word_end()}; }
  Vertex vertex() { return scanner_.small_number("vertex", 1, input_.graph.vertex_count) - 1; }

  /// Sizes may be smaller than the judge's, so that small inputs can be tried.
  int size(const Field& field, std::int64_t least) {
    return scanner_.small_number(term_of(field), least, most_of(field));
  }

  void single(const Field& field) {
    Board& board = input_.board;
    if (field.role == Role::vertex_count) {
      input_.graph.vertex_count = size(field, 1);
      editing_.add("vertexCount", last_word());
    } else if (field.role == Role::edge_count || field.role == Role::point_count) {
      counts_[field.list] = size(field, 0);
      count_spans_[field.list] = last_word();
    } else if (field.role == Role::number || field.role == Role::vertex) {
      input_.numbers.push_back(field.role == Role::vertex
                                   ? vertex()
                                   : scanner_.number(field.term, field.legal.low, most_of(field)));
      number_spans_.push_back(last_word());
    } else {
      const int count = size(field, 1);
      if (field.role == Role::floors) input_.floors = count;
      if (field.role == Role::rows || field.role == Role::side) board.rows = count;
      if (field.role == Role::columns || field.role == Role::side) board.columns = count;
      if (std::int64_t{board.rows} * board.columns * input_.floors > limits::vertices)
        scanner_.reject("too-many-cells", {limits::vertices});
    }
  }

  void body(const Field& field) {
    switch (field.role) {
      case Role::edges:
      case Role::tree:
      case Role::points:
        return list(field);
      case Role::matrix:
        return matrix();
      case Role::values:
        for (Vertex at = 0; at < input_.graph.vertex_count; ++at)
          input_.cells.push_back(scanner_.small_number(field.term, 0, most_of(field)));
        return;
      case Role::letters:
      case Role::cells:
        return board(field);
      case Role::word:
        return word();
      case Role::words:
        return each(0, most_of(field), [&] { word(); });
      default:
        return;
    }
  }

  /// Reads `count` items, or in JSON a list of any length up to `most`.
  void each(std::int64_t count, std::int64_t most, const auto& item) {
    if (!form_.is_json) {
      for (; count > 0 && scanner_.ok(); --count) item();
      return;
    }
    scanner_.expect("[");
    for (std::int64_t left = most; scanner_.ok() && !scanner_.accept("]"); --left) {
      if (left == 0) scanner_.reject("list-too-long", {most});
      item();
    }
  }

  void bracket(std::string_view which) {
    if (form_.is_json) scanner_.expect(which);
  }

  void list(const Field& field) {
    const Board board = input_.board;
    const bool is_tree = field.role == Role::tree;
    const std::size_t start = scanner_.word_end();
    std::vector<std::vector<std::int64_t>> items;
    if (field.role == Role::points) input_.cells.resize(board.cell_count());
    each(is_tree ? input_.graph.vertex_count - 1 : counts_[field.list], limits::edges, [&] {
      if (field.role == Role::points) {
        const int column = scanner_.small_number("column", 0, board.columns - 1);
        const int row = scanner_.small_number("row", 0, board.rows - 1);
        input_.cells[board.cell({row, column})] = 1;
        if (is_edited_) items.push_back({column, row});
        return;
      }
      bracket("[");
      Edge edge{vertex(), vertex(), 1};
      const bool has_weight = field.legal.high > 0;
      if (has_weight) edge.weight = scanner_.number("weight", 0, 1'000'000'000);
      bracket("]");
      input_.edges(field.list).push_back(edge);
      if (is_edited_) items.push_back({edge.from + 1, edge.to + 1});
      if (is_edited_ && has_weight) items.back().push_back(edge.weight);
    });
    lists_.emplace_back().add("span", Span{start, scanner_.word_end()}).add("items", items);
    lists_.back()
        .add("count", count_spans_[field.list])
        .add("hasWeights", field.legal.high > 0)
        .add("isTree", is_tree);
    if (is_tree && scanner_.ok()) check_tree();
  }

  void check_tree() {
    const EdgeList& graph = input_.graph;
    const Vertex root = 0;
    Silent silent;
    const PathTree tree = bfs(Csr(graph), {&root, 1}, silent);
    if (graph.edge_count() != graph.vertex_count - 1 ||
        std::ranges::count(tree.distance, infinity) > 0)
      scanner_.reject("not-a-tree", {graph.vertex_count});
    if (is_edited_) editing_.add("hangsBy", tree.parent);
  }

  /// Returns how many cells it had.
  int row(const Field& field) {
    const std::size_t first = input_.cells.size();
    const auto width = [&] { return static_cast<int>(input_.cells.size() - first); };
    const auto cell = [&] {
      input_.cells.push_back(scanner_.small_number(term_of(field), field.legal.low,
                                                   field.most > 0 ? field.most : field.legal.high));
      if (is_edited_) cell_spans_.push_back(last_word());
    };
    if (field.role != Role::letters && form_.is_json) {
      each(0, limits::board_side, cell);
      return width();
    }
    // With the two sizes swapped, the count of cells would still be right, so rows keep to their
    // lines.
    do {
      if (field.role == Role::letters)
        letters(field.term);
      else
        cell();
    } while (!form_.is_json && scanner_.ok() && !scanner_.at_line_end() &&
             width() <= limits::vertices);
    return width();
  }

  void letters(std::string_view alphabet) {
    const std::string_view word = scanner_.word();
    if (word.empty()) scanner_.reject("cut-short", {"grid-row"});
    if (word.find_first_not_of(alphabet) != std::string_view::npos)
      scanner_.reject("bad-letter", {word.substr(0, 80), alphabet});
    for (std::size_t at = 0; at < word.size(); ++at) {
      input_.cells.push_back(static_cast<unsigned char>(word[at]));
      if (is_edited_)
        cell_spans_.push_back({scanner_.word_start() + at, scanner_.word_start() + at + 1});
    }
  }

  void board(const Field& field) {
    Board& board = input_.board;
    each(std::int64_t{board.rows} * input_.floors, limits::board_side, [&] {
      const int width = row(field);
      if (form_.is_json && board.rows++ == 0) board.columns = width;
      if (width == board.columns) return;
      if (form_.is_json) scanner_.reject("row-width", {width, board.columns});
      scanner_.reject("declared-row", {width, board.columns});
    });
    if (input_.cells.empty()) scanner_.reject("no-cells");

    std::vector<std::string> brushes;
    for (const char letter : field.role == Role::letters ? field.term : "")
      brushes.emplace_back(1, letter);
    editing_.add("letters", brushes)
        .add("once", form_.once)
        .add("values", std::array{field.legal.low, field.legal.high});
  }

  void matrix() {
    const Vertex count = input_.graph.vertex_count;
    each(count, count, [&] {
      if (const int width = row({.role = Role::matrix, .legal = {0, 1}}); width != count)
        scanner_.reject("row-width", {width, count});
    });
    if (std::ssize(input_.cells) != std::int64_t{count} * count)
      return scanner_.reject("not-square", {std::ssize(input_.cells) / count, count});
    const Board square{count, count};
    for (Vertex at = 0; at < square.cell_count(); ++at) {
      const auto [from, to] = square.point(at);
      if (form_.undirected && input_.cells[at] != input_.cells[square.cell({to, from})])
        scanner_.reject("not-symmetric", {from + 1, to + 1});
      if (input_.cells[at] == 1 && (!form_.undirected || from < to))
        input_.graph.edges.push_back({from, to, 1});
    }
    input_.cells.clear();
  }

  void word() {
    const std::string_view word = scanner_.word();
    const bool is_plain = std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
    if (word.empty()) scanner_.reject("cut-short", {"word"});
    if (!is_plain || std::ssize(word) > longest_word)
      scanner_.reject("not-a-word", {word.substr(0, 60), longest_word});
    input_.words.emplace_back(word);
  }

  void check() {
    const std::vector<int>& cells = input_.cells;
    if (form_.open_corners && (cells.front() != form_.open || cells.back() != form_.open))
      scanner_.reject("closed-corner");
    for (const char letter : form_.once) {
      if (const auto count = std::ranges::count(cells, letter); count != 1)
        scanner_.reject("not-once", {std::string(1, letter), count});
    }
    if (form_.objection == nullptr || !scanner_.ok()) return;
    if (auto objection = form_.objection(input_)) scanner_.reject(std::move(*objection));
  }

  const Form& form_;
  Scanner& scanner_;
  bool is_edited_;
  Input input_;
  std::array<int, 2> counts_{};
  std::array<Span, 2> count_spans_{};
  std::vector<Span> cell_spans_;
  std::vector<Span> number_spans_;
  std::vector<Facts> lists_;
  Facts editing_;
};

}  // namespace

std::vector<Vertex> Input::cells_with(int value) const {
  std::vector<Vertex> found;
  for (Vertex at = 0; at < std::ssize(cells); ++at) {
    if (cells[at] == value) found.push_back(at);
  }
  return found;
}

const Field* Form::find(Role role) const {
  for (const Field& field : fields) {
    if (field.role == role) return &field;
  }
  return nullptr;
}

Result<std::vector<Input>> read_form(const Form& form, std::string_view text) {
  constexpr int most_cases = 1000;
  Scanner scanner(text, form.is_json);
  int left = form.cases == Cases::one ? 1 : most_cases;
  if (form.cases == Cases::counted) left = scanner.small_number("case-count", 1, most_cases);
  std::vector<Input> cases;
  std::int64_t size = 0;
  for (; left > 0 && scanner.ok(); --left) {
    const Input& input =
        cases.emplace_back(CaseReader(form, scanner, text.size() <= longest_edited).read());
    size += std::ssize(input.cells);
    if (size > limits::vertices) scanner.reject("too-many-cells", {limits::vertices});
    if (form.cases != Cases::until_zero) continue;
    if (scanner.accept("0")) break;
    if (trimmed(text.substr(scanner.word_end())).empty()) scanner.expect("0");
  }
  return scanner.finish(std::move(cases));
}

}  // namespace pathlight
