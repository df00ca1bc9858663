// What the engine asks of a compiler, in small: C++23's library, and embind.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <bit>
#include <expected>
#include <ranges>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace {

enum class Fault : unsigned char { empty };

std::expected<unsigned, Fault> widest(std::span<const unsigned> numbers) {
  if (numbers.empty()) return std::unexpected(Fault::empty);
  const auto width = [](unsigned number) -> unsigned { return std::bit_width(number); };
  return std::ranges::max(numbers | std::views::transform(width));
}

emscripten::val answer(const std::string& text) {
  const std::vector<unsigned> bytes(text.begin(), text.end());
  const auto bits = widest(bytes);
  if (!bits) return emscripten::val(std::to_underlying(bits.error()));
  return emscripten::val(text.contains('?') ? std::to_string(*bits) + " bits" : text);
}

}  // namespace

EMSCRIPTEN_BINDINGS(probe) { emscripten::function("answer", &answer); }
