#pragma once

#include <string_view>

#include "text/edge_builder.hpp"

namespace pathlight {

/// `format` is `edges`, `contest`, or `auto` to tell them apart.
Result<ReadGraph> read_graph(std::string_view text, std::string_view format, bool directed);

}  // namespace pathlight
