#pragma once

#include <cstdint>

/// Sizes past these are refused before anything is allocated for them.
namespace pathlight::limits {

inline constexpr std::int64_t text_bytes = 200'000'000;
inline constexpr std::int64_t vertices = 5'000'000;
inline constexpr std::int64_t edges = 10'000'000;
inline constexpr std::int64_t all_pairs_vertices = 4'096;

/// For an input that holds several boards.
inline constexpr std::int64_t cases = 100'000;
inline constexpr std::int64_t board_side = 2'000;
inline constexpr std::int64_t cells_in_all_cases = 100'000'000;

}  // namespace pathlight::limits
