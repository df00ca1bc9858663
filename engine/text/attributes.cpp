#include "text/attributes.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/number_style.hpp"
#include "text/titles.hpp"

namespace pathlight {
namespace {

struct Attribute {
  std::string_view name;
  std::string_view value;
};

/// Takes the next quoted name that has a colon after it. The name is empty at the end.
Attribute take_attribute(std::string_view& text) {
  for (std::size_t open = 0; (open = text.find_first_of("'\"")) != std::string_view::npos;) {
    const std::size_t close = std::min(text.find(text[open], open + 1), text.size() - 1);
    const std::string_view name = text.substr(open + 1, close - open - 1);
    text = trimmed(text.substr(close + 1));
    if (!text.starts_with(':') || name.empty()) continue;
    const std::string_view value = text.substr(0, text.find_first_of(",})"));
    return {name, trimmed(value.substr(value.find_last_of(":(") + 1))};
  }
  return {};
}

bool is_plain_name(std::string_view name) {
  return name == "weight" || name == "cost" || name == "distance" || name == "length";
}

}  // namespace

bool has_attributes(FirstRows rows) {
  return std::ranges::any_of(
      rows, [](const KeptRow& row) { return row.size() == 3 && row[2].starts_with('{'); });
}

Result<std::string> weight_attribute(FirstRows rows, std::string_view asked,
                                     std::vector<Message>& notes) {
  std::vector<std::string> names;
  for (const KeptRow& row : rows) {
    std::string_view rest = row[2];
    for (Attribute each = take_attribute(rest); !each.name.empty(); each = take_attribute(rest)) {
      const bool counts = looks_numeric(each.value) || is_plain_name(each.name);
      if (counts && std::ranges::find(names, each.name) == names.end())
        names.emplace_back(each.name);
    }
  }
  const std::vector<int> likely = likely_weights(names);
  std::string chosen = likely.empty() ? "" : names[likely[0]];
  if (!asked.empty()) {
    const auto found =
        std::ranges::find_if(names, [&](const auto& name) { return same_word(name, asked); });
    if (found == names.end() && !same_word(asked, "none"))
      return fail("unknown-attribute", 0, {asked});
    chosen = found == names.end() ? "none" : *found;
  } else if (likely.size() > 1) {
    notes.push_back(message("rival-weight", 0, {names[likely[1]]}));
  }
  // Where the only number is plainly the weight, there was nothing to guess.
  if (asked.empty() && std::ranges::all_of(names, is_plain_name) && names.size() < 2) return chosen;
  notes.push_back(message("read-weight", 0, {chosen.empty() ? "none" : chosen}));
  notes.back().values.insert(notes.back().values.end(), names.begin(), names.end());
  return chosen;
}

std::string_view attribute_value(std::string_view attributes, std::string_view name) {
  // Left whole, a line that was cut short fails as a weight.
  if (!attributes.contains('}')) return attributes;
  for (Attribute each = take_attribute(attributes); !each.name.empty();
       each = take_attribute(attributes)) {
    if (name.empty() ? is_plain_name(each.name) : each.name == name) return each.value;
  }
  return {};
}

}  // namespace pathlight
