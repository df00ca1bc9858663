#pragma once

#include <string_view>

#include "text/read_grid.hpp"

namespace pathlight {

// Besides the readers' own formats, these take a judge problem's name as the format.

Result<ReadGraph> load_graph(std::string_view text, const Reading& reading);
Result<ReadGrid> load_grid(std::string_view text, const Reading& reading);

}  // namespace pathlight
