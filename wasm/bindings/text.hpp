#pragma once

#include <string>

namespace pathlight::bindings {

/// The text that JavaScript has written. Taking it frees its memory once the reader is done.
std::string take_text();

}  // namespace pathlight::bindings
