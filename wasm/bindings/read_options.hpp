#pragma once

#include <emscripten/val.h>

#include "text/read_options.hpp"

namespace pathlight::bindings {

/// From the `CheckedOptions` of wasm/src/import/options.ts, which has checked the values.
ReadOptions options_from(const emscripten::val& options);

}  // namespace pathlight::bindings
