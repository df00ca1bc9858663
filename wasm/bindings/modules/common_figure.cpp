// The full figure, less the textbook's algorithms.

#include "api/catalogue.hpp"
#include "contents.hpp"
#include "generate/city.hpp"

namespace pathlight::bindings {

Contents contents() {
  return {.loops = basic_loops(), .problems = other_problems(), .read_city = read_city};
}

}  // namespace pathlight::bindings
