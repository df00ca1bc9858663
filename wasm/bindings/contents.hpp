#pragma once

#include "api/solve.hpp"
#include "check/problem.hpp"

namespace pathlight::bindings {

/// What not every module holds. Each file of modules/ says what its own does, and the linker leaves
/// out the rest.
struct Contents {
  FastPaths fast_paths;
  Loops loops{};
  Problems problems;
  Result<ReadGraph> (*read_city)(std::string_view text) = nullptr;
};

Contents contents();

}  // namespace pathlight::bindings
