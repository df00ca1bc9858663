// What a program with one of the general mistakes would print.

#include <algorithm>

#include "kit/graph_tests.hpp"
#include "mistakes/graph_mistake.hpp"
#include "text/decimal.hpp"

namespace pathlight {
namespace {

/// Variants are slow, and are not tried where they would take more steps than this.
constexpr std::int64_t most_steps = 20'000'000;

/// The distances from the source, or with `from_all` the matrix. Nothing if that takes too long.
std::optional<std::vector<Distance>> found_by(const GraphMistake& mistake, Distance form,
                                              const Algorithm& algorithm, const GraphCase& input,
                                              bool from_all) {
  const bool has_matrix = algorithm.scope == Scope::pairs;
  const std::int64_t count = input.graph.vertex_count;
  const std::int64_t rounds =
      (algorithm.frontier == Frontier::none ? count : 1) * (from_all ? count : 1);
  const std::int64_t steps = has_matrix ? std::min(count, most_steps / count) * count * count
                                        : rounds * (count + input.graph.edge_count());
  if (steps > most_steps || (has_matrix && count > 300)) return std::nullopt;

  const Csr graph(input.graph);
  Recorder recorder = without_room();
  const Vertex source = input.pairs.empty() ? 0 : input.pairs[0].first;
  std::vector<Distance> rows;
  for (Vertex row = 0; row < (from_all && !has_matrix ? count : 1); ++row) {
    const Task task{graph, from_all ? row : source, algorithm, form};
    for (const Distance distance : mistake.run(task, recorder)) rows.push_back(distance);
  }
  if (from_all || !has_matrix) return rows;
  const auto first = rows.begin() + static_cast<std::ptrdiff_t>(source * count);
  return std::vector(first, first + static_cast<std::ptrdiff_t>(count));
}

bool prints_as(const GraphMistake* mistake, Distance form, Distance answer, std::string_view word) {
  // Whatever a program's INF is, what it relaxes from there is longer than any real distance.
  if (mistake == &mistakes::relax_from_infinity && answer > 500'000'000)
    return word.size() >= 7 && word[0] != '-';
  const bool at_own_infinity = answer == infinity && mistake == &mistakes::small_infinity;
  return whole_part(word) == std::to_string(at_own_infinity ? form : answer);
}

/// A program's INF is a usual one, or shows in its output, or is the least distance that it lost.
std::vector<Distance> likely_infinities(Words right, Words actual) {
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

std::vector<Suspect> GraphTests::candidates(Words expected, Words actual) const {
  std::vector<Suspect> all;
  for (const GraphMistake* mistake : all_graph_mistakes()) {
    // Where no weight is negative, these two are no mistakes.
    const bool harmless =
        mistake == &mistakes::settle_once || mistake == &mistakes::relax_from_infinity;
    if (harmless && promises_.weights.low >= 0) continue;
    std::vector<Distance> forms = {0};
    if (mistake == &mistakes::settle_once) forms = {0, 1};
    if (mistake == &mistakes::small_infinity) forms = likely_infinities(expected, actual);
    for (const Distance form : forms) all.push_back({mistake->name, form});
  }
  return all;
}

bool GraphTests::would_print(Suspect suspect, std::string_view input, Words output) const {
  const GraphMistake* mistake = find_graph_mistake(suspect.name);
  if (mistake == nullptr) return false;
  const GraphCase given = read(input);
  const Algorithm& algorithm = algorithm_of(*mistake, algorithm_named(problem.algorithm));
  auto found = found_by(*mistake, suspect.form, algorithm, given, promises_.from_all);
  return found && std::ranges::equal(answers(given, std::move(*found)), output,
                                     [&](Distance answer, std::string_view word) {
                                       if (answer == infinity && !promises_.no_way.empty())
                                         return word == promises_.no_way;
                                       return prints_as(mistake, suspect.form, answer, word);
                                     });
}

GraphTests::Distances GraphTests::answers(const GraphCase& input, Distances found) const {
  if (!layout_.queries && !layout_.route_last) return found;
  const Vertex row = promises_.from_all ? input.graph.vertex_count : 0;
  Distances asked;
  for (const auto& [from, to] : input.pairs) asked.push_back(found[(from * row) + to]);
  return asked;
}

}  // namespace pathlight
