#include "text/rows.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace pathlight {
namespace {

std::size_t separator_length(std::string_view text) {
  return text.starts_with(',') || text.starts_with(';') ? 1 : blank_length(text);
}

std::string_view take_bare(std::string_view& line) {
  std::size_t end = 0;
  while (end < line.size() && separator_length(line.substr(end)) == 0) ++end;
  const std::string_view field = line.substr(0, end);
  line.remove_prefix(end);
  return field;
}

}  // namespace

bool Rows::next() {
  size_ = 0;
  while (size_ == 0 && !rest_.empty()) {
    std::size_t end = 0;
    while (end < rest_.size() && !is_line_end(rest_[end])) ++end;
    ++line_;
    split(rest_.substr(0, end));
    rest_.remove_prefix(end);
    skip_line_end(rest_);
  }
  return size_ > 0;
}

void Rows::split(std::string_view line) {
  open_quote_ = false;
  while (true) {
    while (const std::size_t length = separator_length(line)) line.remove_prefix(length);
    if (line.empty() || line.front() == '#') return;
    const std::string_view field = line.front() == '"' ? take_quoted(line) : take_bare(line);
    if (size_ < widest) fields_[size_] = field;
    ++size_;
  }
}

/// As in CSV, two quotes in a row stand for one.
std::string_view Rows::take_quoted(std::string_view& line) {
  std::string& field = unquoted_[std::min(size_, widest)];
  field.clear();
  for (line.remove_prefix(1); !line.empty(); line.remove_prefix(1)) {
    if (line.front() == '"') {
      line.remove_prefix(1);
      if (!line.starts_with('"')) return field;
    }
    field += line.front();
  }
  open_quote_ = true;
  return field;
}

}  // namespace pathlight
