#include "api/catalogue.hpp"

#include <algorithm>
#include <array>
#include <tuple>

// The build writes problem_folders.inc, with a line PROBLEM(name) for each folder.

#define PROBLEM(name)                   \
  namespace pathlight::problems::name { \
  extern const Problem problem;         \
  extern const Tests& tests;            \
  }
#include "problem_folders.inc"
#undef PROBLEM

namespace pathlight {

Problems all_problems() {
  static const auto sorted = [] {
    std::array all = {
#define PROBLEM(name) &problems::name::problem,
#include "problem_folders.inc"
#undef PROBLEM
    };
    std::ranges::sort(all, {},
                      [](const Problem* each) { return std::tie(each->rank, each->name); });
    return all;
  }();
  return sorted;
}

const Tests& tests_of(const Problem& problem) {
  const std::array all = {
#define PROBLEM(name) &problems::name::tests,
#include "problem_folders.inc"
#undef PROBLEM
  };
  const auto found =
      std::ranges::find(all, &problem, [](const Tests* each) { return &each->problem; });
  assert(found != all.end());
  return **found;
}

}  // namespace pathlight
