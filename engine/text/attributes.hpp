#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "text/first_rows.hpp"

/// The dict with which NetworkX ends an edge's line: `{'weight': 3}` or `{'km': np.float64(3.0)}`.
namespace pathlight {

/// Whether the rows are edges with such dicts.
bool has_attributes(FirstRows rows);

/// The attribute that holds the weights: the one `asked` for, or else the likeliest. Empty for
/// none.
Result<std::string> weight_attribute(FirstRows rows, std::string_view asked,
                                     std::vector<Message>& notes);

/// Its value, or empty. Without a name, the value of any attribute that goes by a weight's own.
std::string_view attribute_value(std::string_view attributes, std::string_view name);

}  // namespace pathlight
