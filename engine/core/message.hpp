#pragma once

#include <concepts>
#include <cstdint>
#include <expected>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace pathlight {

/// An error or a note. The sentence for `code` is in wasm/src/messages, in both languages.
struct Message {
  std::string_view code;
  /// Counts from 1; 0 when the message is about no one line.
  int line = 0;
  std::vector<std::string> values;
};

/// A number or a piece of the input, for a message to quote.
struct Quoted {
  Quoted(std::integral auto number) : text(std::to_string(std::int64_t{number})) {}
  Quoted(const char* word) : text(word) {}
  Quoted(std::string_view view) : text(view) {}
  Quoted(std::string string) : text(std::move(string)) {}
  std::string text;
};

Message message(std::string_view code, int line = 0, std::initializer_list<Quoted> values = {});

template <class T>
using Result = std::expected<T, Message>;

inline std::unexpected<Message> fail(std::string_view code, int line = 0,
                                     std::initializer_list<Quoted> values = {}) {
  return std::unexpected(message(code, line, values));
}

/// Hands a failed result's error up to the caller.
template <class T>
std::unexpected<Message> pass_on(Result<T>& result) {
  return std::unexpected(std::move(result.error()));
}

}  // namespace pathlight
