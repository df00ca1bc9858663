// The library, the command and the playground.

#include "api/catalogue.hpp"
#include "contents.hpp"
#include "generate/city.hpp"

namespace pathlight::bindings {

Contents contents() { return {all_fast_paths(), all_loops(), all_problems(), read_city}; }

}  // namespace pathlight::bindings
