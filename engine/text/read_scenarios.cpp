#include "text/characters.hpp"
#include "text/numbered_edges.hpp"
#include "text/read_grid.hpp"

namespace pathlight {
namespace {

/// x, which is the column, comes before y.
Result<Vertex> cell_in(const Rows& row, int at, const Grid& grid) {
  auto x = number_in(row, at, "column", grid.columns - 1);
  if (!x) return pass_on(x);
  auto y = number_in(row, at + 1, "row", grid.rows - 1);
  if (!y) return pass_on(y);
  return grid.cell({static_cast<int>(*y), static_cast<int>(*x)});
}

}  // namespace

Result<std::vector<Scenario>> read_scenarios(std::string_view text, const Grid& grid) {
  std::vector<Scenario> all;
  for (Rows row(text, blank_separator); row.next();) {
    if (all.empty() && same_word(row[0], "version")) continue;
    if (row.size() < 9 || row.size() >= Rows::widest) return fail("scenario-line", row.line());
    // Counted from the end, since the map's name may hold blanks.
    const int at = row.size() - 7;
    if (parse_integer(row[at]) != grid.columns || parse_integer(row[at + 1]) != grid.rows) {
      return fail("other-map", row.line(), {row[at], row[at + 1], grid.columns, grid.rows});
    }
    auto start = cell_in(row, at + 2, grid);
    if (!start) return pass_on(start);
    auto goal = cell_in(row, at + 4, grid);
    if (!goal) return pass_on(goal);
    all.push_back({*start, *goal});
  }
  return all;
}

}  // namespace pathlight
