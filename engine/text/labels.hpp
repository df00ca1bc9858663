#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/types.hpp"

namespace pathlight {

/// Numbers vertex names in order of first sight, without an allocation for each.
class Labels {
 public:
  /// The name's vertex, new if need be. A name holds no line break.
  Vertex intern(std::string_view name);

  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(starts_.size()) - 1; }

  /// Every name, each followed by a line feed.
  std::string release() { return std::move(joined_); }

 private:
  [[nodiscard]] std::string_view name_of(Vertex vertex) const;
  /// The slot that holds `name`, or the empty one where it belongs.
  Vertex& slot_for(std::string_view name);

  std::string joined_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<Vertex> slots_ = std::vector<Vertex>(64, none);
};

}  // namespace pathlight
