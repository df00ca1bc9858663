#include "api/advice.hpp"

#include <emscripten/bind.h>

#include "convert.hpp"
#include "resident.hpp"

namespace pathlight::bindings {
namespace {

val counts_to_js(const Counts& counts) {
  const auto number = [](std::int64_t count) { return val(static_cast<double>(count)); };
  return object({{"pops", number(counts.pops)},
                 {"relaxations", number(counts.relaxations)},
                 {"improvements", number(counts.improvements)}});
}

val advise_resident(Vertex source, Vertex target) {
  return array_of(advise(*resident(), {source, target}), [](const Advice& advice) {
    return object({
        {"algorithm", to_js(advice.algorithm->name)},
        {"objection", advice.objection ? to_js(*advice.objection) : val::null()},
        {"counts", advice.counts ? counts_to_js(*advice.counts) : val::null()},
    });
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(advice) { emscripten::function("advise", &advise_resident); }

}  // namespace pathlight::bindings
