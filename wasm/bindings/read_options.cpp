#include "read_options.hpp"

#include <string>

#include "text/decimal.hpp"
#include "text/first_rows.hpp"

namespace pathlight::bindings {

ReadOptions options_from(const emscripten::val& options) {
  const auto text = [&](const char* name) {
    return options[name].isUndefined() ? std::string() : options[name].as<std::string>();
  };
  const auto number = [&](const char* name) -> std::optional<int> {
    const auto value = parse_integer(text(name));
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
  };
  const auto flag = [&](const char* name) -> std::optional<bool> {
    return text(name).empty() ? std::nullopt : std::optional(text(name) == "yes");
  };
  ReadOptions reading{
      .format = text("format"),
      .directed = flag("directed"),
      .skip = number("skip"),
      .header = flag("header"),
      .first_number = number("firstNumber"),
      .no_edge = text("noEdge"),
      .from = text("from"),
      .to = text("to"),
      .weight = text("weight"),
      .digits = text("digits"),
      .moves = text("moves"),
      .test_case = number("case").value_or(1),
  };
  if (!text("decimal").empty()) reading.decimal = text("decimal") == "comma" ? ',' : '.';
  for (const char separator : {',', ';', '\t', '|', blank_separator, any_separator}) {
    if (separator_name(separator) == text("separator")) reading.separator = separator;
  }
  return reading;
}

}  // namespace pathlight::bindings
