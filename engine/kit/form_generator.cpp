#include <algorithm>

#include "kit/form_tests.hpp"

namespace pathlight {
namespace {

class Drawer {
 public:
  Drawer(const Form& form, Random& random, Build build, int index)
      : form_(form), random_(random), build_(build), index_(index) {
    input_.graph = {.vertex_count = form.vertex_count, .directed = !form.undirected};
    if (form.is_json) counts_[0] = form.sizes;
  }

  Input draw() && {
    for (const Field& field : form_.fields) add(field);
    return std::move(input_);
  }

 private:
  /// For a small case, one of the few sizes below what `growth` allows by now.
  int size(Range legal, int growth) {
    if (build_ != Build::small) return static_cast<int>(legal.high);
    const std::int64_t most =
        std::min(legal.high, legal.low + 1 + std::min(index_ / growth, 600 / growth));
    return static_cast<int>(
        random_.between(std::max(legal.low, random_.chance(20) ? 0 : most - 4), most));
  }

  std::int64_t number(Range legal) {
    if (build_ == Build::small) {
      const std::int64_t most = std::min(legal.high, legal.low + 4 + (index_ / 4));
      return random_.between(legal.low, index_ > 300 && random_.chance(5) ? legal.high : most);
    }
    // Two numbers run up, then down, and then lie anywhere.
    const bool is_high =
        (input_.numbers.size() == 1) == (build_ == Build::sparse) || input_.numbers.size() > 1;
    if (build_ == Build::crowded) return random_.between(legal.high / 2, legal.high);
    return is_high ? legal.high : legal.low;
  }

  void add(const Field& field) {
    Board& board = input_.board;
    switch (field.role) {
      case Role::vertex_count:
        input_.graph.vertex_count = size(field.legal, 30);
        return;
      case Role::edge_count:
        counts_[field.list] = field.legal;
        return;
      case Role::rows:
        board.rows = size(field.legal, 45);
        return;
      case Role::columns:
        board.columns = size(field.legal, 45);
        return;
      case Role::side:
        board.rows = board.columns = size(field.legal, 60);
        return;
      case Role::floors:
        input_.floors = size(field.legal, 200);
        return;
      case Role::number:
        return input_.numbers.push_back(number(field.legal));
      case Role::vertex:
        return input_.numbers.push_back(random_.below(input_.graph.vertex_count));
      case Role::edges:
      case Role::tree:
      case Role::matrix:
        return edges(field);
      case Role::values:
        input_.cells.resize(input_.graph.vertex_count);
        return scatter_values(field.legal);
      case Role::letters:
      case Role::cells:
      case Role::points:
        return cells(field);
      case Role::words:
        input_.words.resize(2 + size(field.legal, 30));
        return;
      default:
        return;
    }
  }

  std::int64_t edge_count(const Field& field, bool is_simple) {
    const std::int64_t count = input_.graph.vertex_count;
    const std::int64_t pairs = count * (count - 1) / (form_.undirected ? 2 : 1);
    Range legal = field.role == Role::matrix ? Range{0, pairs} : counts_[field.list];
    if (is_simple) legal.high = std::min(legal.high, pairs);
    std::int64_t wanted = random_.between(0, field.list == 0 ? (1 + random_.below(3)) * count : 2);
    if (build_ != Build::small)
      wanted = build_ == Build::crowded ? legal.high : count / (build_ == Build::sparse ? 2 : 1);
    return field.role == Role::tree ? 0 : std::min(std::max(wanted, legal.low), legal.high);
  }

  [[nodiscard]] bool is_spanned(const Field& field) const {
    const bool has_room =
        field.role == Role::matrix || counts_[0].high >= input_.graph.vertex_count - 1;
    return form_.connected || (build_ == Build::winding && has_room);
  }

  void edges(const Field& field) {
    const std::int64_t count = input_.graph.vertex_count;
    const bool is_simple = form_.simple || field.role == Role::matrix;
    const std::int64_t wanted = edge_count(field, is_simple);
    std::vector<Edge>& list = input_.edges(field.list);
    std::vector<bool> taken(is_simple ? count * count : 0);
    const std::int64_t spread =
        build_ == Build::small && random_.chance(70) ? 1 + random_.below(9) : field.legal.high;
    const auto join = [&](Vertex from, Vertex to) {
      if (is_simple && (from == to || taken[(from * count) + to])) return;
      if (is_simple) taken[(from * count) + to] = true;
      if (is_simple && form_.undirected) taken[(to * count) + from] = true;
      if (form_.undirected && random_.chance(50)) std::swap(from, to);
      const std::int64_t heaviest = std::min(field.legal.high, field.legal.low + spread);
      list.push_back(
          {from, to, field.legal.high > 0 ? random_.between(field.legal.low, heaviest) : 1});
    };
    if (field.list == 0 && is_spanned(field)) span(join);
    while (std::ssize(list) < wanted) {
      const Vertex from = random_.below(static_cast<int>(count));
      const Vertex to = random_.below(static_cast<int>(count));
      join(from, from == to && !form_.loops ? (to + 1) % static_cast<int>(count) : to);
    }
    random_.shuffle(list);
  }

  /// A tree, a chain, or for a directed graph that must be connected a ring.
  void span(const auto& join) {
    std::vector<Vertex> order(input_.graph.vertex_count);
    for (Vertex at = 0; at < std::ssize(order); ++at) order[at] = at;
    random_.shuffle(order);
    if (build_ == Build::winding) std::swap(order[0], *std::ranges::find(order, 0));
    const bool is_chain = build_ == Build::winding || !form_.undirected || random_.chance(20);
    for (int at = 1; at < std::ssize(order); ++at)
      join(order[is_chain ? at - 1 : random_.below(at)], order[at]);
    if (!form_.undirected && form_.connected) join(order.back(), order[0]);
  }

  /// Mostly from a few values, so that neighbours are often equal.
  void scatter_values(Range legal) {
    const std::int64_t most =
        random_.chance(60) ? std::min(legal.high, legal.low + 1 + random_.below(8)) : legal.high;
    for (int& cell : input_.cells) cell = static_cast<int>(random_.between(legal.low, most));
  }

  void cells(const Field& field) {
    Board& board = input_.board;
    if (form_.is_json) board = {size(form_.sizes, 60), size(form_.sizes, 60)};
    input_.cells.resize(std::size_t{1} * board.cell_count() * input_.floors);
    std::vector<int> others;
    if (field.role == Role::letters) others.assign(field.term.begin(), field.term.end());
    for (auto value = field.legal.low; field.role == Role::cells && value <= field.legal.high;
         ++value)
      others.push_back(static_cast<int>(value));
    if (form_.open == form_.shut) {
      scatter_values({0, std::ssize(others) - 1});
      for (int& cell : input_.cells) cell = others[build_ == Build::sparse ? 0 : cell];
      return;
    }
    std::erase_if(others, [&](int value) {
      return value == form_.open || value == form_.shut ||
             form_.once.contains(static_cast<char>(value));
    });
    walls(others);
  }

  void walls(const std::vector<int>& others) {
    std::vector<int>& cells = input_.cells;
    const Board board = input_.board;
    const int crowd = build_ == Build::small ? 5 + random_.below(60)
                                             : 25 * static_cast<int>(build_ == Build::crowded);
    const int richness = build_ == Build::small || build_ == Build::crowded
                             ? random_.below(others.size() > 2 ? 70 : 20)
                             : 0;
    const int variety = others.empty() ? 0 : 1 + random_.below(static_cast<int>(others.size()));
    for (Vertex at = 0; at < std::ssize(cells); ++at) {
      // One corridor through every other row is the longest way that a board can hold.
      const auto [row, column] = board.point(at % board.cell_count());
      const bool is_gap = column == (row % 4 == 1 ? board.columns - 1 : 0) || row == board.rows - 1;
      const bool is_shut =
          build_ == Build::winding ? row % 2 == 1 && !is_gap : random_.chance(crowd);
      cells[at] = is_shut ? form_.shut : form_.open;
      if (variety > 0 && random_.chance(richness)) cells[at] = others[random_.below(variety)];
    }
    if (form_.open_corners) cells.front() = cells.back() = form_.open;
    for (const char letter : form_.once)
      cells[random_.below(static_cast<int>(cells.size()))] = static_cast<unsigned char>(letter);
  }

  const Form& form_;
  Random& random_;
  Build build_;
  int index_;
  Input input_;
  std::array<Range, 2> counts_;
};

}  // namespace

Input draw_case(const Form& form, Random& random, Build build, int index) {
  return Drawer(form, random, build, index).draw();
}

}  // namespace pathlight
