#include "text/rows.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace pathlight {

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
  gap_ = false;
  while (true) {
    const int delimiters = skip_separators(line);
    if (line.empty() || line.front() == '#') return;
    if (delimiters > std::min(size_, 1)) gap_ = true;
    const std::string_view field = line.front() == '"' ? take_quoted(line) : take_word(line);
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
