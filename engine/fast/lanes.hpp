#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace pathlight {

using FourIntegers = std::uint32_t __attribute__((vector_size(16)));
using TwoDoubles = double __attribute__((vector_size(16)));

/// Distances side by side in one register. Doubles hold whole numbers exactly up to 2^53, and have
/// a vector minimum, as 64-bit integers do not.
template <class Lane>
struct Lanes {
  using Vector = std::conditional_t<std::is_integral_v<Lane>, FourIntegers, TwoDoubles>;
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is a constant.
  static constexpr std::ptrdiff_t width = 16 / sizeof(Lane);
};

template <class Lane>
Lanes<Lane>::Vector load(const Lane* from) {
  typename Lanes<Lane>::Vector lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

template <class Lane>
void store(Lane* to, typename Lanes<Lane>::Vector lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

inline FourIntegers lesser(FourIntegers a, FourIntegers b) { return b < a ? b : a; }
inline TwoDoubles lesser(TwoDoubles a, TwoDoubles b) { return b < a ? b : a; }

}  // namespace pathlight
