#include "text/read_grid.hpp"

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "text/characters.hpp"
#include "text/first_rows.hpp"

namespace pathlight {
namespace {

constexpr std::string_view walls = "#@OTWXx*";
constexpr std::string_view floors = "._";
constexpr std::string_view starts = "SsA";
constexpr std::string_view goals = "GgEeB";

bool is_cell(char c) {
  return is_digit(c) || walls.contains(c) || floors.contains(c) || starts.contains(c) ||
         goals.contains(c);
}

bool starts_as_map(std::string_view text) {
  text = trimmed(text);
  const std::string_view first = take_word(text);
  skip_separators(text);
  return same_word(first, "type") && same_word(take_word(text), "octile");
}

/// Up to `most` words of a line.
std::vector<std::string_view> words_of(std::string_view line, std::size_t most) {
  std::vector<std::string_view> words;
  for (skip_separators(line); !line.empty() && words.size() < most; skip_separators(line)) {
    words.push_back(take_word(line));
  }
  return words;
}

/// The bytes of the cell in brackets, such as `(S5)`, that `text` starts with, or 0.
std::size_t bracket_length(std::string_view text) {
  constexpr std::size_t longest = std::string_view("(SG99)").size();
  const std::size_t close = text.starts_with('(') ? text.substr(0, longest).find(')') : 0;
  return close > 1 && close < longest ? close + 1 : 0;
}

/// Cells stand side by side, where a blank is floor, or apart, where they may be longer numbers.
bool stands_apart(std::string_view line) {
  const auto words = words_of(line, most_first_rows);
  return words.size() > 1 && std::ranges::all_of(words, [](std::string_view word) {
           return word.size() == 1 || (word.size() == 2 && parse_integer(word)) ||
                  bracket_length(word) == word.size();
         });
}

/// The length of a line in which each cell in brackets counts as one.
std::size_t packed_length(std::string_view line) {
  std::size_t length = 0;
  for (; !line.empty(); ++length)
    line.remove_prefix(std::max<std::size_t>(bracket_length(line), 1));
  return length;
}

/// Words that are mostly `#` and `.`, or all 0 and 1: a maze, even one with a fault to report.
bool is_drawing(std::span<const std::string_view> lines) {
  std::string all;
  for (const std::string_view line : lines) all += line;
  const auto floor = std::ranges::count(all, '.');
  const bool marks = floor > 0 && 2 * (floor + std::ranges::count(all, '#')) > std::ssize(all);
  const bool binary = lines.size() > 2 && all.find_first_not_of("01") == std::string::npos;
  return (marks || binary) && all.find_first_of(" \t,;") == std::string::npos;
}

/// Up to `most` lines that hold anything, with their blanks.
std::vector<std::string_view> first_lines(std::string_view text, std::size_t most) {
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < most) {
    if (const auto line = take_line(text); !trimmed(line).empty() && !line.starts_with("```"))
      lines.push_back(line);
  }
  return lines;
}

/// Walls of `#` on a floor of blanks. Comments have a `#` only in front.
bool has_blank_floor(std::span<const std::string_view> lines) {
  const auto is_drawn = [](auto line) {
    return line.find_first_not_of("# SGEAB") == std::string_view::npos;
  };
  const auto walled = std::ranges::count_if(lines, [](auto line) { return line.contains('#'); });
  return lines.size() > 2 && std::ranges::all_of(lines, is_drawn) &&
         2 * walled > std::ssize(lines) &&
         std::ranges::any_of(lines, [](auto line) { return line.substr(1).contains('#'); }) &&
         std::ranges::any_of(lines, [](auto line) {
           return line.find_first_not_of("# ") != std::string_view::npos;
         });
}

/// How such a maze stands on its lines, where its rows may begin or end with floor.
struct Margins {
  std::size_t indent = std::string_view::npos;
  std::size_t end = 0;
};

std::optional<Margins> margins_of(std::string_view text) {
  const auto lines = first_lines(text, most_first_rows);
  const auto is_drawn = [](auto line) { return line.contains(' ') && !line.contains('.'); };
  if (std::ranges::none_of(lines, is_drawn) || std::ranges::all_of(lines, stands_apart))
    return std::nullopt;
  if (std::ranges::any_of(lines, [](auto line) {
        return line.find_first_not_of("# SGEAB") != std::string_view::npos;
      }))
    return std::nullopt;
  Margins margins;
  for (const std::string_view line : first_lines(text, limits::vertices)) {
    margins.indent = std::min(margins.indent, line.find_first_not_of(' '));
    margins.end = std::max(margins.end, line.find_last_not_of(' ') + 1);
  }
  return margins;
}

class GridReader {
 public:
  GridReader(std::string_view text, const ReadOptions& reading)
      : rest_(text), reading_(reading), is_map_(starts_as_map(text)) {}

  Result<ReadGrid> read() {
    if (is_map_) {
      if (auto header = read_map_header(); !header) return pass_on(header);
    } else {
      skip_title_and_size();
    }
    if (!is_map_) margins_ = margins_of(rest_);
    apart_ = !margins_ && stands_apart(peek(0));
    for (std::string_view line = next_line(); !line.empty(); line = next_line()) {
      if (auto row = read_row(line); !row) return pass_on(row);
    }
    const Grid& grid = read_.grid;
    if (grid.rows == 0) return fail("empty-grid");
    const bool fits = (height_ == grid.rows && width_ == grid.columns) ||
                      (!is_map_ && width_ == grid.rows && height_ == grid.columns);
    if (size_line_ > 0 && !fits) {
      return fail("grid-size", size_line_, {height_, width_, grid.rows, grid.columns});
    }
    if (auto done = interpret(); !done) return pass_on(done);
    return std::move(read_);
  }

 private:
  std::string_view next_line() {
    std::string_view line;
    while ((line.empty() || line.starts_with("```")) && !rest_.empty()) {
      const std::string_view whole = take_line(rest_);
      line = trimmed(whole);
      ++line_;
      // A row of nothing but floor is told from an empty line by its length.
      if (margins_ && !line.starts_with("```") && (!line.empty() || whole.size() >= margins_->end))
        line = whole.substr(margins_->indent, margins_->end - margins_->indent);
    }
    return line.starts_with("```") ? std::string_view() : line;
  }

  std::string_view peek(int ahead) {
    const auto [rest, number] = std::pair(rest_, line_);
    std::string_view line = next_line();
    for (; ahead > 0; --ahead) line = next_line();
    rest_ = rest;
    line_ = number;
    return line;
  }

  Result<void> read_map_header() {
    for (std::string_view line = next_line(); !same_word(line, "map"); line = next_line()) {
      const auto words = words_of(line, 3);
      if (words.size() != 2) return fail("map-header", line_);
      if (same_word(words[0], "height")) height_ = parse_integer(words[1]).value_or(0);
      if (same_word(words[0], "width")) width_ = parse_integer(words[1]).value_or(0);
    }
    if (height_ < 1 || width_ < 1) return fail("map-header", line_);
    if (height_ > limits::vertices / width_)
      return fail("too-many-cells", line_, {limits::vertices});
    size_line_ = line_;
    return {};
  }

  void skip_title_and_size() {
    const auto is_title = [](std::string_view line) {
      return std::ranges::count_if(line.substr(0, most_first_rows),
                                   [](char c) { return !is_cell(c) && (c < 0 || c >= 'A'); }) > 1;
    };
    const int wanted = reading_.skip.value_or(0);
    for (; line_ < wanted && !rest_.empty(); ++line_) take_line(rest_);
    if (!reading_.skip && is_title(peek(0)) && !peek(1).empty() && !is_title(peek(1))) next_line();
    if (line_ > 0 || reading_.skip) read_.notes.push_back(message("read-skip", 0, {line_}));

    const auto size = words_of(peek(0), 3);
    const std::string_view below = peek(1);
    if (size.empty() || size.size() > 2 || below.empty()) return;
    const auto height = parse_integer(size.front());
    const auto width = parse_integer(size.back());
    const bool like_a_row = size.size() == 2
                                ? stands_apart(below) && words_of(below, 3).size() == 2
                                : size[0].size() >= packed_length(below) || size[0].size() > 4;
    if (!height || !width || !reading_.header.value_or(!like_a_row)) return;
    next_line();
    height_ = *height;
    width_ = *width;
    size_line_ = line_;
    read_.notes.push_back(message("size-header", line_));
  }

  Result<void> read_row(std::string_view line) {
    Grid& grid = read_.grid;
    int count = 0;
    for (; !line.empty(); ++count) {
      if (std::ssize(grid.costs) >= limits::vertices) {
        return fail("too-many-cells", line_, {limits::vertices});
      }
      const std::string_view rest = line;
      std::string_view cell =
          line.substr(0, std::max<std::size_t>({blank_length(line), bracket_length(line), 1}));
      if (apart_ && separator_length(line) == 0) {
        cell = take_word(line);
      } else {
        line.remove_prefix(cell.size());
      }
      if (apart_) skip_separators(line);
      if (!add_cell(cell)) {
        std::string_view word = rest;
        return fail("bad-cell", line_, {separator_length(rest) > 0 ? cell : take_word(word)});
      }
    }
    // Editors drop the blanks at the end of a line. Inside a closed wall, a short row is a slip.
    const bool is_walled =
        margins_ && grid.rows > 0 &&
        std::ranges::count(std::span(grid.costs).first(grid.columns), Grid::wall) == grid.columns;
    for (; margins_ && !is_walled && std::cmp_less(count, margins_->end - margins_->indent);
         ++count)
      add_cell(".");
    if (grid.rows++ == 0) grid.columns = count;
    if (count != grid.columns) return fail("grid-row", line_, {count, grid.columns});
    return second_goal_ ? fail("second-goal", line_) : Result<void>();
  }

  void add_end(char letter) {
    const auto at = static_cast<Vertex>(read_.grid.costs.size());
    if (starts.contains(letter)) read_.starts.push_back(at);
    if (goals.contains(letter)) second_goal_ |= std::exchange(read_.goal, at) != none;
  }

  /// What one character cannot say: a start, then the goal, then a cost, each of them optional.
  bool add_bracketed(std::string_view inside) {
    for (const std::string_view letters : {starts, goals}) {
      if (inside.empty() || !letters.contains(inside.front())) continue;
      add_end(inside.front());
      inside.remove_prefix(1);
    }
    const std::int64_t cost = inside.empty() ? 1 : parse_integer(inside).value_or(-1);
    if (cost < 0 || cost > Grid::dearest) return false;
    binary_ = false;
    read_.grid.costs.push_back(static_cast<std::uint8_t>(cost));
    return true;
  }

  bool add_cell(std::string_view cell) {
    if (!is_map_ && bracket_length(cell) == cell.size()) {
      return add_bracketed(cell.substr(1, cell.size() - 2));
    }
    std::vector<std::uint8_t>& costs = read_.grid.costs;
    if (const auto number = is_map_ ? std::nullopt : parse_integer(cell)) {
      if (*number < -1 || *number > Grid::dearest) return false;
      binary_ &= *number == 0 || *number == 1;
      costs.push_back(*number < 0 ? Grid::wall : static_cast<std::uint8_t>(*number));
      return true;
    }
    const char c = blank_length(cell) > 0 ? '.' : cell.front();
    if ((cell.size() > 1 && c != '.') || !is_cell(c) || is_digit(c)) return false;
    // In a map, S is swamp and G is ground.
    if (!is_map_) add_end(c);
    binary_ &= starts.contains(c) || goals.contains(c);
    costs.push_back(walls.contains(c) ? Grid::wall : 1);
    return true;
  }

  /// Settles what the digits mean, the moves, and the two ends.
  Result<void> interpret() {
    Grid& grid = read_.grid;
    if (binary_ && !is_map_) interpret_digits();
    const std::string_view usual = is_map_ ? "eight" : "four";
    const std::string_view moves = reading_.moves.empty() ? usual : reading_.moves;
    const auto found = std::ranges::find(moves_names, moves);
    if (found == moves_names.end()) return fail("bad-option", 0, {"moves", moves});
    grid.moves = static_cast<Moves>(found - moves_names.begin());
    read_.notes.push_back(message("read-moves", 0, {moves}));

    std::vector<Vertex> ends;
    for (Vertex at = 0; at < grid.cell_count(); ++at) {
      if (!grid.is_open(at)) continue;
      if (ends.size() == 2) ends.pop_back();
      ends.push_back(at);
    }
    if (ends.empty()) return fail("all-walls");
    if (read_.starts.empty() && read_.goal == none) read_.goal = ends.back();
    if (read_.starts.empty()) read_.starts = {ends.front()};
    return {};
  }

  /// Zeros and ones are a maze, in which the top left cell is open.
  void interpret_digits() {
    std::vector<std::uint8_t>& costs = read_.grid.costs;
    const bool lettered = !read_.starts.empty() || read_.goal != none;
    std::string digits = reading_.digits;
    if (digits.empty()) digits = costs.front() == 1 && !lettered ? "zero-wall" : "one-wall";
    read_.notes.push_back(message("read-digits", 0, {digits}));
    if (digits == "costs") return;
    const std::uint8_t blocked = digits == "one-wall" ? 1 : 0;
    for (std::uint8_t& cost : costs) cost = cost == blocked ? Grid::wall : 1;
    for (const Vertex start : read_.starts) costs[start] = 1;
    if (read_.goal != none) costs[read_.goal] = 1;
  }

  std::string_view rest_;
  const ReadOptions& reading_;
  bool is_map_;
  std::optional<Margins> margins_;
  bool apart_ = false;
  bool binary_ = true;
  bool second_goal_ = false;
  int line_ = 0;
  int size_line_ = 0;
  std::int64_t height_ = 0;
  std::int64_t width_ = 0;
  ReadGrid read_;
};

}  // namespace

Result<ReadGrid> read_grid(std::string_view text, const ReadOptions& reading) {
  return GridReader(text, reading).read();
}

bool looks_like_grid(std::string_view text) {
  if (starts_as_map(text)) return true;
  text = text.substr(0, 100'000);
  const auto drawn = first_lines(text, 12);
  // The first line may be a title.
  if (has_blank_floor(drawn) || (drawn.size() > 3 && has_blank_floor(std::span(drawn).subspan(1))))
    return true;
  const bool bracketed = text.contains('(') && (text.contains('S') || text.contains('G'));
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < 8) {
    if (const auto line = trimmed(take_line(text)); !line.empty()) lines.push_back(line);
  }
  // The first line may be a title, or the size.
  if (lines.size() > 2 && packed_length(lines[0]) != packed_length(lines[1]) &&
      !is_drawing(lines)) {
    lines.erase(lines.begin());
  }
  if (lines.size() < 2 || lines[0].size() < 3) return false;
  if (is_drawing(lines)) return true;
  const auto has_only = [&](std::string_view allowed) {
    return std::ranges::all_of(lines, [&](auto line) {
      return line.find_first_not_of(allowed) == std::string_view::npos;
    });
  };
  if (packed_length(lines[0]) != packed_length(lines[1]) || has_only("# ")) return false;
  return has_only(bracketed ? "0123456789#.SG()" : "0123456789#.SGE") ||
         (has_only("#. SGE") && !has_only(" SGE"));
}

}  // namespace pathlight
