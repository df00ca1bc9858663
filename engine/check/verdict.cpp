#include "check/verdict.hpp"

#include <algorithm>
#include <span>

#include "check/case.hpp"
#include "graph/csr.hpp"
#include "text/decimal.hpp"

namespace pathlight {
namespace {

using Words = std::span<const std::string_view>;

std::optional<Message> difference(Words expected, Words actual) {
  const auto [right, wrong] = std::ranges::mismatch(expected, actual);
  if (right == expected.end() && wrong == actual.end()) return std::nullopt;
  if (right == expected.end() || wrong == actual.end()) {
    return message("output-length", 0, {std::ssize(expected), std::ssize(actual)});
  }
  if (expected.size() == 1) return message("output-wrong", 0, {*right, wrong->substr(0, 40)});
  return message("output-differs", 0, {right - expected.begin() + 1, *right, wrong->substr(0, 40)});
}

/// The cost of passing these vertices in turn, each time by the lightest edge.
Result<Distance> cost_of(const EdgeList& list, Words vertices) {
  const Csr graph(list);
  Silent silent;
  Distance total = 0;
  for (std::size_t at = 1; at < vertices.size(); ++at) {
    const std::int64_t from = parse_integer(vertices[at - 1]).value_or(0);
    const std::int64_t to = parse_integer(vertices[at]).value_or(0);
    Distance lightest = infinity;
    if (from >= 1 && from <= list.vertex_count) {
      graph.for_each_arc(static_cast<Vertex>(from - 1), silent, [&](const Arc& arc) {
        if (arc.to + 1 == to) lightest = std::min(lightest, arc.weight);
      });
    }
    if (lightest == infinity) {
      return fail("output-no-edge", 0,
                  {vertices[at - 1].substr(0, 40), vertices[at].substr(0, 40)});
    }
    total = std::min(clamped_sum(total, lightest), distance_bound);
  }
  return total;
}

/// Both outputs start with the right cost.
std::optional<Message> fault_in_way(const Case& input, Words expected, Words actual) {
  if (actual.size() < 3 || parse_integer(actual[1]) != std::ssize(actual) - 2)
    return message("output-count");
  if (actual[2] != expected[2] || actual.back() != expected.back()) {
    return message("output-ends", 0, {expected[2], expected.back()});
  }
  const auto cost = cost_of(input.graph, actual.subspan(2));
  if (!cost) return cost.error();
  if (cost != parse_integer(expected[0])) return message("output-cost", 0, {*cost, expected[0]});
  return std::nullopt;
}

/// Both outputs start with YES.
std::optional<Message> fault_in_cycle(const Case& input, Words actual) {
  if (actual.size() < 3 || actual[1] != actual.back()) return message("output-open-cycle");
  const auto cost = cost_of(input.graph, actual.subspan(1));
  if (!cost) return cost.error();
  if (*cost >= 0) return message("output-not-negative", 0, {*cost});
  return std::nullopt;
}

}  // namespace

std::vector<std::string_view> words_of(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n\v\f";
  std::vector<std::string_view> words;
  for (std::size_t start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(blanks, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(blanks, end);
  }
  return words;
}

Result<Verdict> verdict_on(const Rules& rules, std::string_view input, std::string_view output) {
  auto right = rules.problem->judge(input);
  if (!right) return pass_on(right);
  const std::vector<std::string_view> expected = words_of(*right);
  const std::vector<std::string_view> actual = words_of(output);
  std::optional<Message> fault = difference(expected, actual);
  if (fault && expected.size() > 1 && !actual.empty() && actual[0] == expected[0]) {
    if (rules.subject == Subject::way)
      fault = fault_in_way(case_in(rules, input), expected, actual);
    if (rules.subject == Subject::cycle) fault = fault_in_cycle(case_in(rules, input), actual);
  }
  return Verdict{std::move(*right), std::move(fault)};
}

}  // namespace pathlight
