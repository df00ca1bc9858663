#include "core/message.hpp"

namespace pathlight {
namespace {

/// A message quotes only the start of a huge token, cut between UTF-8 characters.
std::string shortened(const std::string& text) {
  std::size_t end = 60;
  if (text.size() <= end) return text;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0) == 0x80) --end;
  return text.substr(0, end) + "…";
}

}  // namespace

Message message(std::string_view code, int line, std::initializer_list<Quoted> values) {
  Message result{code, line, {}};
  for (const Quoted& value : values) result.values.push_back(shortened(value.text));
  return result;
}

}  // namespace pathlight
