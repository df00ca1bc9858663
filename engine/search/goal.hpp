#pragma once

#include <cstdint>

#include "core/types.hpp"

namespace pathlight {

/// A goal is called with each vertex as it is settled, and says how the search goes on.
enum class Next : std::uint8_t { expand, skip, stop };

struct Everywhere {
  constexpr Next operator()(Vertex /*vertex*/, Distance /*distance*/) const { return Next::expand; }
};

struct StopAt {
  Vertex target;

  constexpr Next operator()(Vertex vertex, Distance /*distance*/) const {
    return vertex == target ? Next::stop : Next::expand;
  }
};

}  // namespace pathlight
