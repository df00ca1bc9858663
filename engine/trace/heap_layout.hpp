#pragma once

#include "trace/trace.hpp"

namespace pathlight {

/// Adds the table `heap`: for each place of a textbook's binary heap, the slot there plus 1.
/// Requires a run with one heap. A trace that lacks steps is left as it is.
void add_heap_layout(Trace& trace);

}  // namespace pathlight
