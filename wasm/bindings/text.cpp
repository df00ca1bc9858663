#include "text.hpp"

#include <emscripten/bind.h>

#include <cstdint>

#include "convert.hpp"
#include "core/limits.hpp"

namespace pathlight::bindings {
namespace {

std::string& pending_text() {
  static std::string text;
  return text;
}

/// Embind's own strings would encode a large input a character at a time, and copy it twice.
val text_view(std::size_t bytes) {
  pending_text().resize(bytes);
  return view_as<std::uint8_t>(pending_text());
}

void listen_to_progress(const val& listener) {
  static val heard;
  heard = listener;
  progress_listener = [](double share) { heard(share); };
}

val all_limits() {
  const auto number = [](std::int64_t limit) { return val(static_cast<double>(limit)); };
  return object({
      {"textBytes", number(limits::text_bytes)},
      {"vertices", number(limits::vertices)},
      {"edges", number(limits::edges)},
      {"allPairsVertices", number(limits::all_pairs_vertices)},
  });
}

}  // namespace

std::string take_text() { return std::exchange(pending_text(), {}); }

EMSCRIPTEN_BINDINGS(text) {
  emscripten::function("textView", &text_view);
  emscripten::function("limits", &all_limits);
  emscripten::function("onProgress", &listen_to_progress);
}

}  // namespace pathlight::bindings
