#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/message.hpp"

namespace pathlight {

/// Reads a judge's input word by word; commas and semicolons count as blanks. The first error
/// sticks and later reads give their lowest legal value, so a reader checks once, at the end.
class Scanner {
 public:
  /// In JSON, a bracket is a word by itself, and quotes count as blanks.
  explicit Scanner(std::string_view text, bool is_json = false)
      : rest_(text), size_(text.size()), is_json_(is_json) {}

  /// `what` names the value in messages: a term of wasm/src/messages, or of the problem's words.
  /// Requires low <= high.
  std::int64_t number(std::string_view what, std::int64_t low, std::int64_t high);
  int small_number(std::string_view what, std::int64_t low, std::int64_t high) {
    return static_cast<int>(number(what, low, high));
  }

  /// The next word, or an empty one at the end.
  std::string_view word();
  /// Takes the next word if it is the lower-case `keyword`, in any letter case.
  bool accept(std::string_view keyword);
  /// Takes the next word, which must be this one.
  void expect(std::string_view wanted);

  [[nodiscard]] bool ok() const { return !error_; }
  /// The line of the word last read, and whether that word was its last.
  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] bool at_line_end() const;
  /// The bytes of the text at which that word starts and ends.
  [[nodiscard]] std::size_t word_start() const { return word_end() - length_; }
  [[nodiscard]] std::size_t word_end() const { return size_ - rest_.size(); }

  /// Fails at the word last read, unless an earlier error stands.
  void reject(std::string_view code, std::initializer_list<Quoted> values = {});
  void reject(Message error);

  /// The first error, or else `value` provided that no word is left over.
  template <class T>
  Result<T> finish(T value) {
    if (const std::string_view extra = word(); !extra.empty()) reject("extra-input", {extra});
    if (error_) return std::unexpected(std::move(*error_));
    return value;
  }

 private:
  std::string_view rest_;
  std::size_t size_;
  bool is_json_;
  std::size_t length_ = 0;
  int line_ = 1;
  std::optional<Message> error_;
};

}  // namespace pathlight
