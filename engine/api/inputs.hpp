#pragma once

#include <string_view>

#include "check/problem.hpp"
#include "text/read_grid.hpp"

namespace pathlight {

// Besides the readers' own formats, these take the name of one of `problems` as the format.

Result<ReadGraph> load_graph(std::string_view text, const ReadOptions& reading, Problems problems);
Result<ReadGrid> load_grid(std::string_view text, const ReadOptions& reading, Problems problems);

}  // namespace pathlight
