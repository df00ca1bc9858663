#include <emscripten/bind.h>

#include "api/catalogue.hpp"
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
  std::vector<Dice> more;
  for (const Problem* problem : all_problems()) {
    if (const auto dice = tests_of(*problem).dice()) more.push_back(*dice);
  }
  return result_of(random_input(kind, seed, wanted, more), [](const RandomInput& input) {
    return object({
        {"text", val(input.made.text)},
        {"directed", val(input.made.directed)},
        {"places", array_of(input.made.spots, place)},
        {"size", val(input.size)},
        {"leastSize", val(input.sizes.least)},
        {"mostSize", val(input.sizes.most)},
    });
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(generate) { emscripten::function("randomInput", &generate); }

}  // namespace pathlight::bindings
