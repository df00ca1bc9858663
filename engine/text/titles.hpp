#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What the title of a column, or the name of an attribute, says of its values.
namespace pathlight {

/// `other` is for numbers that are no weight, such as an id, a line number or a year.
enum class Meaning : std::uint8_t { unknown, from, to, weight, other };

Meaning meaning_of(std::string_view title);

/// False for a weight, a serial number, a line or a date.
bool could_be_an_end(std::string_view title);

using Titles = std::span<const std::string>;

/// The first title that is, or begins with, one of the usual names for `role`; or `none`.
int usual_column(Titles titles, Meaning role);
/// The same, or else the first that holds a word with that meaning.
int column_meaning(Titles titles, Meaning role);

/// Of the titles of numbers, those that could be the weight. Several mean that nothing tells which.
std::vector<int> likely_weights(Titles titles);

}  // namespace pathlight
