#include <emscripten/bind.h>

#include "convert.hpp"
#include "generate/random_input.hpp"

namespace pathlight::bindings {
namespace {

val place(const Spot& spot) {
  return object({{"label", val(spot.label)}, {"x", val(spot.x)}, {"y", val(spot.y)}});
}

val generate(const std::string& kind, std::uint32_t seed, const val& size) {
  std::optional<std::int64_t> wanted;
  if (!size.isNull()) wanted = size.as<std::int32_t>();
  return result_of(random_input(kind, seed, wanted), [](const RandomInput& input) {
    return object({
        {"text", val(input.sample.text)},
        {"directed", val(input.sample.directed)},
        {"places", array_of(input.sample.spots, place)},
        {"size", val(input.size)},
        {"leastSize", val(input.sizes.least)},
        {"mostSize", val(input.sizes.most)},
    });
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(generate) { emscripten::function("randomInput", &generate); }

}  // namespace pathlight::bindings
