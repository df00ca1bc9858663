#pragma once

#include <string>

#include "core/message.hpp"

namespace pathlight::test {

/// `LINE: CODE VALUE...`, so that one comparison checks the place, the cause and the details.
inline std::string spelled(const Message& message) {
  std::string text = std::to_string(message.line) + ": " + std::string(message.code);
  for (const std::string& value : message.values) text += " " + value;
  return text;
}

template <class T>
std::string error_of(const Result<T>& result) {
  return result ? "no error" : spelled(result.error());
}

}  // namespace pathlight::test
