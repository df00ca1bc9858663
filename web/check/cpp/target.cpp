// Precompiled, and put before every program in the page. It stands for <bits/stdc++.h>, and makes
// up for what WebAssembly lacks.

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// libstdc++ has these, and solutions use them.
namespace std {
template <class T>
constexpr T __gcd(T a, T b) {
  return gcd(a, b);
}
constexpr int __lg(unsigned long long value) { return 63 - __builtin_clzll(value); }
}  // namespace std

namespace _pathlight {

/// Runs `work` on a fresh stack where the browser can make one. run.ts provides it.
[[clang::import_module("pathlight"), clang::import_name("hop")]] void hop(void (*work)(void*),
                                                                          void* data);
[[clang::export_name("resume")]] void resume(void (*work)(void*), void* data) { work(data); }

/// A browser's stack holds several times as many calls.
constexpr int calls_on_a_stack = 1000;
inline int depth = 0;

struct Level {
  Level() { ++depth; }
  ~Level() { --depth; }
};

template <class Call>
void on_fresh_stack(Call call) {
  hop([](void* data) { (*static_cast<Call*>(data))(); }, &call);
}

/// target.ts puts each recursive call into this.
template <class Call>
auto deep(Call call) {
  const Level level;
  if (depth % calls_on_a_stack != 0) return call();
  if constexpr (std::is_void_v<decltype(call())>) {
    on_fresh_stack(call);
  } else {
    std::optional<decltype(call())> result;
    on_fresh_stack([&] { result.emplace(call()); });
    return *std::move(result);
  }
}

}  // namespace _pathlight

// There are no exceptions. A program may have `try`, and ends where it throws, as the library does.
extern "C" {
void* __cxa_allocate_exception(std::size_t size) noexcept { return std::malloc(size); }
void __cxa_throw(void*, std::type_info* type, void* (*)(void*)) {
  std::fprintf(stderr, "\n%s was thrown\n", std::string(type->name()).c_str());
  std::abort();
}
}
