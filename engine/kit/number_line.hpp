#pragma once

#include "kit/tale.hpp"

namespace pathlight {

/// Where the walker starts, and where it has to get to.
inline constexpr Form two_places{
    .fields = {{{Role::number, {0, 100'000}, "place"}, {Role::number, {0, 100'000}, "place"}}}};

/// Draws the line, and gives its moves: -1, +1 and ×2. `trying` hears of each before it is made.
Search along_line(const Input& input, Teller& teller, Distance doubling_cost = 1,
                  const std::function<void(Vertex from, Vertex to)>& trying = {});

}  // namespace pathlight
