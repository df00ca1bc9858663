#pragma once

#include <cstdint>

namespace pathlight {

/// Long work tells this function, if there is one, the share that it has done.
inline void (*progress_listener)(double share) = nullptr;

inline void report_progress(std::int64_t done, std::int64_t all) {
  if (progress_listener != nullptr && all > 0) {
    progress_listener(static_cast<double>(done) / static_cast<double>(all));
  }
}

}  // namespace pathlight
