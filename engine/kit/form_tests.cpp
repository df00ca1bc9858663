#include "kit/form_tests.hpp"

#include <algorithm>

#include "kit/search.hpp"

namespace pathlight {
namespace {

bool reaches_all(const EdgeList& graph) {
  Teller silent;
  const Vertex first = 0;
  return std::ssize(Search(silent, graph).flood({&first, 1})) == graph.vertex_count;
}

bool has_lawful_edges(const Form& form, const Input& input) {
  EdgeList turned = input.graph;
  std::vector<std::int64_t> pairs;
  for (Edge& edge : turned.edges) {
    if (edge.from == edge.to && !form.loops) return false;
    const bool is_turned = form.undirected && edge.from > edge.to;
    pairs.push_back((std::int64_t{is_turned ? edge.to : edge.from} << 32) +
                    (is_turned ? edge.from : edge.to));
    std::swap(edge.from, edge.to);
  }
  if (form.connected && !(reaches_all(input.graph) && reaches_all(turned))) return false;
  if (!form.simple) return true;
  std::ranges::sort(pairs);
  return std::ranges::adjacent_find(pairs) == pairs.end();
}

bool is_lawful(const Form& form, const Input& input) {
  std::size_t next = 0;
  for (const Field& field : form.fields) {
    const auto holds = [&](std::int64_t value) { return field.legal.holds(value); };
    if (field.is_single() && !holds(value_of(field, input, next)) && field.role != Role::vertex)
      return false;
    const bool has_values = field.role == Role::cells || field.role == Role::values;
    if (has_values && !std::ranges::all_of(input.cells, holds)) return false;
    if (field.role == Role::edges && field.legal.high > 0 &&
        !std::ranges::all_of(input.edges(field.list), holds, &Edge::weight))
      return false;
    if (field.role == Role::words && !holds(std::ssize(input.words) - 2)) return false;
  }
  if (form.sizes.high == 0) return true;
  if (input.board.rows == 0) return form.sizes.holds(input.graph.edge_count());
  return form.sizes.holds(input.board.rows) && form.sizes.holds(input.board.columns);
}

}  // namespace

FormTests::Inputs FormTests::draw(Random& random, Build build, int index) const {
  Inputs cases;
  const int count = build == Build::small ? 1 + random.below(3) : 3;
  for (int left = form_.cases == Cases::one ? 1 : count; left > 0; --left) {
    cases.push_back(draw_case(form_, random, build, index));
    if (recipe_.shape != nullptr) recipe_.shape(cases.back(), random);
  }
  return cases;
}

/// By chance alone an input seldom springs a trap, so every other one is the first that does.
FormTests::Inputs FormTests::small(Random& random, int index) const {
  // Later tests may hold the largest numbers, which are too slow to try by the dozen.
  constexpr int first_extreme = 300;
  const std::span<const Mistake> mistakes = problem.mistakes;
  for (int left = index % 2 == 0 ? 0 : 60;; --left) {
    Inputs cases = draw(random, Build::small, left == 0 ? index : std::min(index, first_extreme));
    if (left == 0) return cases;
    if (!keeps_promises(cases)) continue;
    const std::string text = write(cases);
    Teller astray(nullptr, mistakes[(index / 2) % mistakes.size()].name);
    if (problem.tell(text, astray).value_or("") != problem.judge(text).value_or("")) return cases;
  }
}

std::optional<FormTests::Inputs> FormTests::large(Random& random, int index) const {
  if (index >= static_cast<int>(Build::crowded)) return std::nullopt;
  return draw(random, static_cast<Build>(index + 1), 0);
}

bool FormTests::keeps_promises(const Inputs& cases) const {
  return Range{1, 5}.holds(std::ssize(cases)) &&
         std::ranges::all_of(cases, [&](const Input& input) {
           return is_lawful(form_, input) && has_lawful_edges(form_, input) &&
                  (recipe_.keeps == nullptr || recipe_.keeps(input));
         });
}

std::string FormTests::write(const Inputs& cases) const {
  std::string text = form_.cases == Cases::counted ? std::to_string(cases.size()) + "\n" : "";
  for (const Input& input : cases) text += write_case(form_, input);
  return form_.cases == Cases::until_zero ? text + "0\n" : text;
}

Cutting FormTests::cut(Inputs& cases, Picker pick) const {
  if (const auto at = pick.among(std::ssize(cases))) {
    cases.erase(cases.begin() + *at);
    return Cutting::made;
  }
  const bool is_made =
      std::ranges::any_of(cases, [&](Input& input) { return cut_case(form_, input, pick); });
  return is_made ? Cutting::made : Cutting::used_up;
}

std::optional<Message> FormTests::fault_in(std::string_view input, Words expected,
                                           Words actual) const {
  if (recipe_.fault_in != nullptr) return recipe_.fault_in(read(input).front(), expected, actual);
  const std::string whole = run_together(actual);
  const std::string_view one_word = whole;
  return first_difference(expected,
                          form_.is_json && !actual.empty() ? Words(&one_word, 1) : actual);
}

}  // namespace pathlight
