#pragma once

#include <memory>

#include "algorithms/network.hpp"

namespace pathlight::bindings {

/// The one graph in memory. wasm/src/graph/store.ts sees to it that the right one is here.
std::unique_ptr<Network>& resident();

}  // namespace pathlight::bindings
