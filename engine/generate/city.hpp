#pragma once

#include <string_view>

#include "text/edge_builder.hpp"

namespace pathlight {

/// A street map with a coast, a river and parks, for the text `seed blocks`. Weights are metres.
/// Links hold only that text, so what it gives must never change.
Result<ReadGraph> read_city(std::string_view text);

}  // namespace pathlight
