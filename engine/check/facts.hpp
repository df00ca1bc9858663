#pragma once

#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace pathlight {

/// What a picture needs to know besides the trace. Each fact becomes a field of the recording.
class Facts {
 public:
  /// `value` is a number, a text that needs no escaping in JSON, other facts, or a list of any.
  Facts& add(std::string_view name, const auto& value) {
    fields_.append(fields_.empty() ? "\"" : ",\"").append(name).append("\":");
    write(value);
    return *this;
  }

  /// A byte for each cell or state, which JavaScript gets as a typed array.
  Facts& add_bytes(std::string_view name, std::vector<std::uint8_t> values) {
    bytes_.emplace_back(name, std::move(values));
    return *this;
  }

  [[nodiscard]] std::string json() const { return "{" + fields_ + "}"; }
  [[nodiscard]] const auto& bytes() const { return bytes_; }

 private:
  template <class Value>
  void write(const Value& value) {
    if constexpr (std::same_as<Value, Facts>) {
      fields_ += value.json();
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      fields_.append("\"").append(value).append("\"");
    } else if constexpr (std::ranges::range<Value>) {
      fields_ += '[';
      for (const auto& item : value) {
        if (fields_.back() != '[') fields_ += ',';
        write(item);
      }
      fields_ += ']';
    } else {
      fields_ += std::to_string(static_cast<std::int64_t>(value));
    }
  }

  std::string fields_;
  std::vector<std::pair<std::string_view, std::vector<std::uint8_t>>> bytes_;
};

}  // namespace pathlight
