#pragma once

#include <string_view>

#include "text/edge_builder.hpp"
#include "text/read_options.hpp"

namespace pathlight {

/// Reads any format that the engine knows. docs/formats.md describes each, and each guess.
Result<ReadGraph> read_graph(std::string_view text, ReadOptions reading = {});

}  // namespace pathlight
