#include <algorithm>
#include <utility>

#include "kit/tale.hpp"

namespace pathlight::problems::snakes_and_ladders {
namespace {

constexpr Board board{10, 10};
constexpr Vertex squares = 100;

/// The squares wind upwards from the bottom left. Here they count from 0.
constexpr Vertex cell_of(Vertex square) {
  const auto [row, column] = board.point(square);
  return board.cell({9 - row, row % 2 == 0 ? column : 9 - column});
}

/// Ladders, then snakes.
std::vector<Edge> jumps_of(const Input& input) {
  std::vector<Edge> jumps = input.graph.edges;
  for (const Edge& snake : input.other_edges) jumps.push_back(snake);
  return jumps;
}

std::optional<Message> objection(const Input& input) {
  const auto rises = [](const Edge& jump) { return jump.from < jump.to; };
  if (!std::ranges::all_of(input.graph.edges, rises) ||
      std::ranges::any_of(input.other_edges, rises))
    return message("wrong-way-jump");
  std::array<bool, squares> is_taken{};
  is_taken.front() = is_taken.back() = true;
  for (const Edge& jump : jumps_of(input)) {
    for (const Vertex end : {jump.from, jump.to}) {
      if (std::exchange(is_taken[end], true)) return message("square-taken", 0, {end + 1});
    }
  }
  return std::nullopt;
}

constexpr Form form{.fields = {{{Role::edge_count, {1, 15}, "ladder-count"},
                                {Role::edge_count, {1, 15}, "snake-count", 0, 1},
                                {Role::edges},
                                {Role::edges, {}, {}, 0, 1}}},
                    .vertex_count = squares,
                    .objection = objection};

std::string solve(const Input& input, Teller& teller) {
  std::vector<int> square_at(squares);
  for (Vertex square = 0; square < squares; ++square) square_at[cell_of(square)] = square;
  std::vector<Vertex> leads_to(squares, none);
  std::vector<std::array<Vertex, 2>> links;
  for (const Edge& jump : jumps_of(input)) {
    leads_to[jump.from] = jump.to;
    links.push_back({cell_of(jump.from), cell_of(jump.to)});
  }
  teller.board(board, [&](Vertex cell) { return Look{.number = square_at[cell] + 1}; });
  teller.add("links", links);
  teller.add("goesByMarks", true);
  teller.be_brief();
  Search search(teller, squares, [&](Vertex from, Ways& ways) {
    for (Vertex square = square_at[from] + 1; square <= square_at[from] + 6 && square < squares;
         ++square) {
      const Vertex end = leads_to[square];
      if (end == none || teller.errs("jump-optional")) ways.to(cell_of(square));
      if (end != none) ways.to(cell_of(end), 1, end > square ? "ladder" : "snake");
    }
  });
  return printed(search.between(cell_of(0), cell_of(squares - 1)));
}

/// Jumps on distinct squares. They often start side by side, where they are hard to avoid.
void shape(Input& input, Random& random) {
  std::vector<Vertex> free(squares - 2);
  for (Vertex at = 0; at < squares - 2; ++at) free[at] = at + 1;
  random.shuffle(free);
  const int row = 10 + random.below(80);
  std::ranges::stable_partition(free,
                                [&](Vertex square) { return square < row || square >= row + 5; });
  const bool is_walled = random.chance(40);
  for (const int list : {1, 0}) {
    std::vector<Edge>& jumps = input.edges(list);
    jumps.resize(1 + random.below(random.chance(50) ? 3 : 15));
    for (Edge& jump : jumps) {
      const Vertex one = free.front();
      const auto other = is_walled && list == 1 ? free.end() - 1 : free.begin() + 1;
      jump = {std::min(one, *other), std::max(one, *other), 1};
      if (list == 1) std::swap(jump.from, jump.to);
      free.erase(other);
      free.erase(free.begin());
    }
  }
}

bool keeps(const Input& input) {
  Teller silent;
  return solve(input, silent) != "-1";
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"jump-optional", "1 1\n8 64\n94 6\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "snakes-and-ladders",
    .number = "16928",
    .topic = "implicit",
    .rank = 370,
    .example = "3 2\n4 38\n43 77\n80 93\n40 21\n96 65\n",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape, .keeps = keeps});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::snakes_and_ladders
