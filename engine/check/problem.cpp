#include "check/problem.hpp"

namespace pathlight {

Result<const Problem*> find_problem(Problems problems, std::string_view key) {
  for (const Problem* problem : problems) {
    if (!key.empty() && (key == problem->name || key == problem->number)) return problem;
  }
  return fail("unknown-problem", 0, {key});
}

const Mistake* find_mistake(const Problem& problem, std::string_view name) {
  for (const Mistake& mistake : problem.mistakes) {
    if (mistake.name == name) return &mistake;
  }
  return nullptr;
}

std::string printed(Distance distance, std::string_view no_way) {
  return distance == infinity ? std::string(no_way) : std::to_string(distance);
}

}  // namespace pathlight
