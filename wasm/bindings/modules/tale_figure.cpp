// A figure of a problem that is a tale.

#include "api/catalogue.hpp"
#include "contents.hpp"

namespace pathlight::bindings {

Contents contents() { return {.problems = tales()}; }

}  // namespace pathlight::bindings
