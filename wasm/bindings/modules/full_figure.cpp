// A figure of any problem, graph or grid.

#include "api/catalogue.hpp"
#include "contents.hpp"
#include "generate/city.hpp"

namespace pathlight::bindings {

Contents contents() { return {.problems = all_problems(), .read_city = read_city}; }

}  // namespace pathlight::bindings
