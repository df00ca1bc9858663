#include "problems/problem.hpp"

#include <array>

namespace pathlight {
namespace {

constexpr std::array listed = {
#define PROBLEM(name) &problems::name,
#include "problems/list.inc"
#undef PROBLEM
};

}  // namespace

std::span<const Problem* const> all_problems() { return listed; }

Result<const Problem*> find_problem(std::string_view key) {
  for (const Problem* problem : listed) {
    if (!key.empty() && (key == problem->name || key == problem->number)) return problem;
  }
  return fail("unknown-problem", 0, {key});
}

}  // namespace pathlight
