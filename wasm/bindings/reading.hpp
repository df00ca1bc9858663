#pragma once

#include <emscripten/val.h>

#include "text/reading.hpp"

namespace pathlight::bindings {

/// From a `NativeReading` of wasm/src/reading.ts, which has checked the values.
Reading reading_from(const emscripten::val& options);

}  // namespace pathlight::bindings
