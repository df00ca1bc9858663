// A figure of any graph or grid, or of a problem that is no tale.

#include "api/catalogue.hpp"
#include "contents.hpp"
#include "generate/city.hpp"

namespace pathlight::bindings {

Contents contents() {
  return {.loops = all_loops(), .problems = other_problems(), .read_city = read_city};
}

}  // namespace pathlight::bindings
