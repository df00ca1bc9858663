#include "problems/problem.hpp"

#include <array>

#include "problems/elephant.hpp"
#include "problems/shark.hpp"

namespace pathlight {
namespace {

constexpr auto problems = std::to_array<Problem>({
    {"elephant", "16509", judge_elephant},
    {"shark", "16236", judge_shark},
});

}  // namespace

std::span<const Problem> all_problems() { return problems; }

Result<const Problem*> find_problem(std::string_view key) {
  for (const Problem& problem : problems) {
    if (!key.empty() && (key == problem.name || key == problem.number)) return &problem;
  }
  return fail("unknown-problem", 0, {key});
}

}  // namespace pathlight
