// What the importers in wasm/src/import ask, so that they read names and numbers as the engine
// does.

#include <emscripten/bind.h>

#include "convert.hpp"
#include "text.hpp"
#include "text/first_rows.hpp"
#include "text/number_style.hpp"
#include "text/titles.hpp"

namespace pathlight::bindings {
namespace {

val separator_of() { return to_js(separator_name(guess_separator(take_text(), 0))); }

bool is_weight(const std::string& text) { return looks_numeric(text); }

val likely_among(const val& names) {
  return copy_as<int>(likely_weights(emscripten::vecFromJSArray<std::string>(names)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(importing) {
  emscripten::function("guessSeparator", &separator_of);
  emscripten::function("isWeight", &is_weight);
  emscripten::function("likelyWeights", &likely_among);
}

}  // namespace pathlight::bindings
