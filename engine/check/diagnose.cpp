#include "check/diagnose.hpp"

#include <algorithm>

#include "check/case.hpp"
#include "check/verdict.hpp"
#include "problems/elephant.hpp"
#include "problems/shark.hpp"

namespace pathlight {
namespace {

/// A program's output as numbers, with infinity where it would say that there is no way.
using Answers = std::vector<Distance>;

/// Variants are slow, and are not tried where they would take more steps than this.
constexpr std::int64_t most_steps = 20'000'000;

Recorder without_room() { return Recorder(Line::pop, {0, 0, 0, false}); }

std::optional<Answers> on_graph(const Rules& rules, Suspect suspect, const Case& input) {
  const Algorithm algorithm = algorithm_of(*suspect.mistake, rules.problem->algorithm);
  const bool by_pairs = rules.subject == Subject::matrix || rules.subject == Subject::queries;
  const bool has_matrix = algorithm == Algorithm::floyd_warshall;
  const std::int64_t count = input.graph.vertex_count;
  const std::int64_t rounds =
      (algorithm == Algorithm::bellman_ford ? count : 1) * (by_pairs ? count : 1);
  const std::int64_t steps = has_matrix ? std::min(count, most_steps / count) * count * count
                                        : rounds * (count + input.graph.edge_count());
  if (steps > most_steps || (has_matrix && count > 300)) return std::nullopt;

  const Csr graph(input.graph);
  Recorder recorder = without_room();
  const auto [source, target] = input.pairs.empty() ? std::pair(0, 0) : input.pairs[0];
  // All rows where the problem or the algorithm has them, and otherwise the source's.
  Answers rows;
  for (Vertex row = 0; row < (by_pairs && !has_matrix ? count : 1); ++row) {
    const Task task{graph, by_pairs ? row : source, algorithm, suspect.form};
    for (const Distance distance : suspect.mistake->on_graph(task, recorder))
      rows.push_back(distance);
  }
  if (rules.subject == Subject::matrix) return rows;
  if (rules.subject == Subject::queries) {
    Answers answers;
    for (const auto& [from, to] : input.pairs) answers.push_back(rows[(from * count) + to]);
    return answers;
  }
  const auto first = rows.begin() + static_cast<std::ptrdiff_t>(has_matrix ? source * count : 0);
  Answers row(first, first + static_cast<std::ptrdiff_t>(count));
  if (rules.subject == Subject::row) return row;
  if (rules.subject != Subject::row_or_cycle) return Answers{row[target]};
  if (std::ranges::count(row, minus_infinity) > 0) return Answers{-1};
  return Answers(row.begin() + 1, row.end());
}

std::optional<Answers> answers_of(const Rules& rules, Suspect suspect, std::string_view input) {
  const Mistake& mistake = *suspect.mistake;
  Recorder recorder = without_room();
  if (rules.subject == Subject::shark && mistake.on_sea != nullptr) {
    const Sea sea = *read_shark(input);
    if (sea.rows > 3 * rules.size.high) return std::nullopt;
    return Answers{seconds_hunting(mistake.on_sea(sea, recorder))};
  }
  if (rules.subject == Subject::elephant && mistake.on_board != nullptr) {
    const ElephantBoard board = *read_elephant(input);
    return Answers{mistake.on_board(board, recorder).distance[board.king]};
  }
  if (rules.subject == Subject::walls && &mistake == &mistakes::bfs_on_weights) {
    const ReadGrid read = *rules.problem->as_grid(input, 1);
    return Answers{bfs(read.grid, read.starts, recorder).distance[read.goal]};
  }
  if (!rules.is_graph() || rules.subject == Subject::cycle || mistake.on_graph == nullptr)
    return std::nullopt;
  // Where no weight is negative, these two are no mistakes.
  const bool harmless =
      &mistake == &mistakes::settle_once || &mistake == &mistakes::relax_from_infinity;
  if (harmless && rules.weight.low >= 0) return std::nullopt;
  return on_graph(rules, suspect, case_in(rules, input));
}

/// Python prints a sum with 1e9 in it as a decimal.
std::string_view whole_part(std::string_view word) {
  return word.ends_with(".0") ? word.substr(0, word.size() - 2) : word;
}

bool prints_as(const Rules& rules, Suspect suspect, Distance answer, std::string_view word) {
  if (answer == infinity && !rules.unreachable.empty()) return word == rules.unreachable;
  // Whatever a program's INF is, what it relaxes from there is longer than any real distance.
  if (suspect.mistake == &mistakes::relax_from_infinity && answer > 500'000'000) {
    return word.size() >= 7 && word[0] != '-';
  }
  const bool at_own_infinity = answer == infinity && suspect.mistake == &mistakes::small_infinity;
  return whole_part(word) == std::to_string(at_own_infinity ? suspect.form : answer);
}

/// A program's INF is a usual one, or shows in its output, or is the least distance that it lost.
std::vector<Distance> likely_infinities(std::string_view output, std::string_view expected) {
  const auto [actual, right] = std::pair(words_of(output), words_of(expected));
  Distance shown = 0;
  Distance lost = distance_bound;
  for (std::size_t at = 0; at < std::min(actual.size(), right.size()); ++at) {
    if (actual[at] == right[at]) continue;
    shown = std::max(shown, parse_integer(whole_part(actual[at])).value_or(0));
    lost = std::min(lost, parse_integer(right[at]).value_or(lost));
  }
  std::vector<Distance> values = {shown,     1'000'000'000, INT32_MAX, 10'000'000,
                                  1'000'000, 100'000,       lost};
  std::erase_if(values, [](Distance value) { return value < 100 || value >= distance_bound; });
  return values;
}

}  // namespace

bool would_print(const Rules& rules, Suspect suspect, std::string_view input,
                 std::string_view output) {
  const auto answers = answers_of(rules, suspect, input);
  std::vector<std::string_view> words = words_of(output);
  // Of a path only the cost is compared, since ties can go any way.
  if (rules.subject == Subject::way && !words.empty()) words.resize(1);
  return answers &&
         std::ranges::equal(*answers, words, [&](Distance answer, std::string_view word) {
           return prints_as(rules, suspect, answer, word);
         });
}

std::vector<Suspect> suspects(const Rules& rules, std::string_view input, std::string_view output,
                              std::string_view expected) {
  std::vector<Suspect> found;
  for (const Mistake* mistake : all_mistakes()) {
    std::vector<Distance> forms = {0};
    if (mistake == &mistakes::settle_once) forms = {0, 1};
    if (mistake == &mistakes::small_infinity) forms = likely_infinities(output, expected);
    for (const Distance form : forms) {
      const Suspect suspect{mistake, form};
      if (would_print(rules, suspect, input, output) &&
          !would_print(rules, suspect, input, expected)) {
        found.push_back(suspect);
      }
    }
  }
  return found;
}

}  // namespace pathlight
