#include "api/catalogue.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

// The build writes problem_folders.inc, with a line PROBLEM(name, is_tale) for each folder.

#define PROBLEM(name, is_tale)          \
  namespace pathlight::problems::name { \
  extern const Problem problem;         \
  extern const Tests& tests;            \
  }
#include "problem_folders.inc"
#undef PROBLEM

namespace pathlight {

namespace {

/// The linker keeps only the problems that a list names, so the choice is made while compiling.
template <bool Tales, bool Others>
Problems listed() {
  static const auto sorted = [] {
    std::vector<const Problem*> all;
#define PROBLEM(name, is_tale) \
  if constexpr ((is_tale) ? Tales : Others) all.push_back(&problems::name::problem);
#include "problem_folders.inc"
#undef PROBLEM
    std::ranges::sort(all, {},
                      [](const Problem* each) { return std::tie(each->rank, each->name); });
    return all;
  }();
  return sorted;
}

}  // namespace

Problems all_problems() { return listed<true, true>(); }
Problems tales() { return listed<true, false>(); }
Problems other_problems() { return listed<false, true>(); }

const Tests& tests_of(const Problem& problem) {
  const std::array all = {
#define PROBLEM(name, is_tale) &problems::name::tests,
#include "problem_folders.inc"
#undef PROBLEM
  };
  const auto found =
      std::ranges::find(all, &problem, [](const Tests* each) { return &each->problem; });
  assert(found != all.end());
  return **found;
}

}  // namespace pathlight
