// A figure of a graph that is small enough to draw, without a mistake.

#include "contents.hpp"

namespace pathlight::bindings {

Contents contents() { return {.loops = basic_loops()}; }

}  // namespace pathlight::bindings
