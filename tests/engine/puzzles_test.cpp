#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "api/catalogue.hpp"
#include "api/wrong_runs.hpp"
#include "support/messages.hpp"
#include "support/naive_puzzles.hpp"
#include "support/replay.hpp"

namespace pathlight::test {
namespace {

std::string output(std::string_view problem, std::string_view input) {
  const auto found = find_problem(all_problems(), problem);
  const auto result = found ? (*found)->judge(input) : std::unexpected(found.error());
  return result ? *result : spelled(result.error());
}

ProblemRun recorded(std::string_view problem, std::string_view input) {
  return record_problem(**find_problem(all_problems(), problem), input).value();
}

bool has_fact(const ProblemRun& run, std::string_view name, const std::string& list) {
  return run.played.facts.json().contains("\"" + std::string(name) + "\":[" + list + "]");
}

std::string line(int answer) { return std::to_string(answer) + "\n"; }

TEST_CASE("the elephant agrees with the naive reference on all 1,602 legal inputs") {
  std::map<int, int> histogram;
  for (const int row : {0, 1, 2, 7, 8, 9}) {
    for (int king = (row * 9) + 3; king <= (row * 9) + 5; ++king) {
      for (int elephant = 0; elephant < 90; ++elephant) {
        if (elephant == king) continue;
        const Janggi board{elephant, king, {}};
        const int answer = board.answer();
        INFO(board.text());
        CHECK(output("elephant", board.text()) == line(answer));
        ++histogram[answer];
      }
    }
  }
  CHECK(histogram == std::map<int, int>{{1, 84}, {2, 212}, {3, 372}, {4, 488}, {5, 354}, {6, 92}});
}

TEST_CASE("the king and other pieces block the elephant") {
  CHECK(output("elephant", "0 1\n1 3") == "5\n");
  CHECK(output("elephant", "0 0\n3 2") == "1\n");
  CHECK(output("elephant", "0 0\n3 2\npiece 1 0\npiece 1 2") == "-1\n");
}

bool reach_agrees(const Janggi& board, const ProblemRun& run) {
  std::string expected;
  for (const auto& row : board.moves()) {
    for (const int moves : row) expected += "," + std::to_string(moves == far ? -1 : moves);
  }
  return has_fact(run, "moves", expected.substr(1));
}

bool allows(const Janggi& board, Vertex from, Vertex to) {
  return board.can_move(from / 9, from % 9, (to / 9) - (from / 9), (to % 9) - (from % 9));
}

bool route_is_legal(const Janggi& board, const std::vector<Vertex>& route) {
  if (route.empty()) return true;
  const auto illegal = [&](Vertex from, Vertex to) { return !allows(board, from, to); };
  return route.front() == board.elephant && route.back() == board.king &&
         std::ranges::adjacent_find(route, illegal) == route.end();
}

/// Each point but the king's accounts for eight moves, and a blocked one names a real piece.
bool refusals_hold(const Janggi& board, const Trace& trace) {
  int moves = 0;
  for (const StepRecord& step : trace.steps) {
    if (line_of(step) == Line::pop && step.from != board.king) moves -= 8;
    if (step.edge != none) ++moves;
    if (step.to == none) continue;
    const bool blocked = name_in(trace, step) == "blocked";
    if (blocked == allows(board, step.from, step.to)) return false;
    if (blocked && step.via != board.king && !board.has_piece(step.via)) return false;
  }
  return moves == 0;
}

void check_chase(const Janggi& board, int answer) {
  const ProblemRun run = recorded("elephant", board.text());
  CHECK(reach_agrees(board, run));
  CHECK(std::ssize(run.played.route.vertices) == answer + 1);
  CHECK(route_is_legal(board, run.played.route.vertices));
  CHECK(refusals_hold(board, run.trace));
  CHECK(queue_is_faithful(run.trace));
  Replay replay(run.trace);
  replay.to_end();
  CHECK(replay.at(Table::distance, board.king) == (answer < 0 ? infinity : answer));
  CHECK(replay.undoes_to_start());
}

TEST_CASE("the elephant's answer, route and trace hold among extra pieces") {
  int trapped = 0;
  for (int seed = 0; seed < 400; ++seed) {
    const Janggi board = random_janggi(seed);
    const int answer = board.answer();
    INFO(board.text());
    CHECK(output("elephant", board.text()) == line(answer));
    if (seed < 100) check_chase(board, answer);
    if (answer == -1) ++trapped;
  }
  CHECK(trapped > 20);
  CHECK(trapped < 200);
}

TEST_CASE("the shark finishes its layer before it chooses") {
  CHECK(output("shark", "3\n0 0 0\n3 9 2\n1 0 1") == "5\n");
}

/// The meals as a viewer of the trace sees them.
std::vector<NaiveMeal> meals_shown(Replay& replay, const Trace& trace) {
  std::vector<NaiveMeal> meals;
  const auto shown = [&](int fact) { return static_cast<int>(replay.at("shark", fact)); };
  while (const StepRecord* step = replay.forward()) {
    if (name_in(trace, *step) == "eat") {
      meals.push_back({shown(0), static_cast<int>(step->weight), static_cast<int>(step->value),
                       shown(3), shown(1)});
    }
    if (name_in(trace, *step) == "grow") meals.back().back() = shown(1);
  }
  return meals;
}

/// Whether the eaten fish are gone, and the rest are marked by the shark's last size.
bool sea_is_shown(const Replay& replay, const Numbers& sea, const std::vector<NaiveMeal>& meals) {
  const int side = static_cast<int>(sea.size());
  const int size = meals.empty() ? 2 : meals.back()[4];
  for (int at = 0; at < side * side; ++at) {
    const int written = sea[at / side][at % side];
    const bool eaten =
        std::ranges::any_of(meals, [&](const NaiveMeal& meal) { return meal[0] == at; });
    const int fish = eaten || written == 9 ? 0 : written;
    const int prey =
        static_cast<int>(fish > 0) + static_cast<int>(fish >= size) + static_cast<int>(fish > size);
    if (replay.at("fish", at) != fish || replay.at("prey", at) != prey) return false;
  }
  return true;
}

void check_hunt(const Numbers& sea, const std::vector<NaiveMeal>& expected) {
  const ProblemRun run = recorded("shark", sea_text(sea));
  std::string meals;
  for (const auto [cell, fish, distance, seconds, size] : expected) {
    meals += std::string(meals.empty() ? "" : ",") + R"({"cell":)" + std::to_string(cell) +
             R"(,"fish":)" + std::to_string(fish) + R"(,"distance":)" + std::to_string(distance) +
             R"(,"seconds":)" + std::to_string(seconds) + R"(,"size":)" + std::to_string(size) +
             "}";
  }
  CHECK(has_fact(run, "meals", meals));
  if (sea.size() <= 4) CHECK(queue_is_faithful(run.trace));
  Replay replay(run.trace);
  CHECK(meals_shown(replay, run.trace) == expected);
  CHECK(sea_is_shown(replay, sea, expected));
  CHECK(replay.undoes_to_start());
}

TEST_CASE("the shark agrees with a naive simulation on 1,000 seeded seas") {
  int largest_shark = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    const Numbers sea = random_sea(seed);
    const std::string text = sea_text(sea);
    const auto meals = naive_hunt(sea);
    const NaiveMeal last = meals.empty() ? NaiveMeal{} : meals.back();
    INFO(text);
    CHECK(output("shark", text) == line(last[3]));
    if (seed < 300) check_hunt(sea, meals);
    largest_shark = std::max(largest_shark, last[4]);
  }
  // A shark past size 9 would eat its own mark, if that were left in the sea.
  CHECK(largest_shark > 9);
}

TEST_CASE("the shark's trace says why it chose a fish or kept out of a cell") {
  const auto count = [](std::string_view text, std::string_view reason) {
    return count_of(recorded("shark", text).trace, reason);
  };
  CHECK(count("2\n9 1\n0 0", "choose-only") == 1);
  CHECK(count("2\n9 1\n1 0", "choose-top") == 1);
  CHECK(count("3\n1 9 1\n0 0 0\n0 0 0", "choose-left") == 1);
  CHECK(count("2\n9 3\n4 1", "too-big") == 2);
  CHECK(count("2\n9 2\n4 1", "eat") == 1);
}

TEST_CASE("a problem goes by its name or its number") {
  CHECK(output("16509", "0 1\n1 3") == "5\n");
  CHECK(output("16236", "2\n9 0\n0 1") == "2\n");
  CHECK(output("whale", "") == "0: unknown-problem whale");
  CHECK(output("", "") == "0: unknown-problem ");
}

TEST_CASE("puzzle input reads the same however it was saved") {
  CHECK(output("elephant", "\uFEFF\r\n 0\t1\r\n\r\n1\u00A03\r\n") == "5\n");
  CHECK(output("elephant", "0, 0\n3, 2\nPiece 1 0\nPIECE,1,2") == "-1\n");
  CHECK(output("shark", "3;;\r0;0;0\r3;9;2\r1;0;1\r") == "5\n");
}

TEST_CASE("an error in the elephant's input names its line and cause") {
  CHECK(output("elephant", "") == "1: cut-short row");
  CHECK(output("elephant", "0 0\n1\n\n") == "2: cut-short column");
  CHECK(output("elephant", "0 0\n\nx 1") == "3: not-an-integer row x");
  CHECK(output("elephant", "10 0\n1 4") == "1: out-of-range row 10 0 9");
  CHECK(output("elephant", "0 0\r\n1 9") == "2: out-of-range column 9 0 8");
  CHECK(output("elephant", "1 4\n1 4") == "2: point-taken 1 4");
  CHECK(output("elephant", "0 0\n1 4\npiece 2 2\npiece 2 2") == "4: point-taken 2 2");
  CHECK(output("elephant", "0 0\n1 4\n2 2") == "3: extra-input 2");
}

TEST_CASE("an error in the shark's input names its line and cause") {
  CHECK(output("shark", "501") == "1: out-of-range side 501 1 500");
  CHECK(output("shark", "99999999999999999999") ==
        "1: out-of-range side 99999999999999999999 1 500");
  CHECK(output("shark", "500\n9") == "2: cut-short cell");
  CHECK(output("shark", "2\n9 0\n0 7") == "3: bad-fish 7");
  CHECK(output("shark", "2\n9 -1\n0 0") == "2: out-of-range cell -1 0 9");
  CHECK(output("shark", "2\n9 0\n0 9") == "3: second-shark");
  CHECK(output("shark", "2\n0 0\n0 1") == "3: no-shark");
  CHECK(output("shark", "2\n9 0\n0 1\n1") == "4: extra-input 1");
}

}  // namespace
}  // namespace pathlight::test
