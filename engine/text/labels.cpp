#include "text/labels.hpp"

#include <functional>

namespace pathlight {

std::string_view Labels::name_of(Vertex vertex) const {
  return std::string_view(joined_).substr(starts_[vertex],
                                          starts_[vertex + 1] - starts_[vertex] - 1);
}

Vertex& Labels::slot_for(std::string_view name) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = std::hash<std::string_view>{}(name)&mask;
  while (slots_[at] != none && name_of(slots_[at]) != name) at = (at + 1) & mask;
  return slots_[at];
}

Vertex Labels::intern(std::string_view name) {
  Vertex& slot = slot_for(name);
  if (slot != none) return slot;
  slot = size();
  joined_.append(name).push_back('\n');
  starts_.push_back(static_cast<std::uint32_t>(joined_.size()));
  if (starts_.size() * 2 > slots_.size()) {
    slots_.assign(slots_.size() * 2, none);
    for (Vertex vertex = 0; vertex < size(); ++vertex) slot_for(name_of(vertex)) = vertex;
  }
  return size() - 1;
}

}  // namespace pathlight
