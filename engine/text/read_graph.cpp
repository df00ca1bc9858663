#include "text/read_graph.hpp"

#include <algorithm>
#include <array>

#include "text/characters.hpp"
#include "text/columns.hpp"
#include "text/formats.hpp"
#include "text/read_grid.hpp"

namespace pathlight {
namespace {

struct Format {
  std::string_view name;
  Result<ReadGraph> (*read)(std::string_view text, const ReadOptions& reading);
  /// Null for the tables, which are told apart by their rows.
  bool (*announces_itself)(std::string_view text);
};

constexpr auto formats = std::to_array<Format>({
    {"edges", read_edge_list, nullptr},
    {"contest", read_contest, nullptr},
    {"matrix", read_matrix, nullptr},
    {"matrix-market", read_matrix_market, looks_like_matrix_market},
    {"dimacs", read_dimacs, looks_like_dimacs},
    {"grid", read_grid_graph, looks_like_grid},
});

Result<ReadGraph> read_as(std::string_view name, std::string_view text,
                          const ReadOptions& reading) {
  const auto format = std::ranges::find(formats, name, &Format::name);
  auto graph = format->read(text, reading);
  if (graph) graph->format = format->name;
  return graph;
}

/// Whether a row that could be an edge or a vertex reads better as a title, given those under it.
bool is_prose(FirstRows rows, bool only_edges) {
  const KeptRow& row = rows[0];
  // Excel's hint, and the first line of a Mermaid chart.
  const bool chart = (row[0] == "graph" || row[0] == "flowchart") && rows[1].has_arrow;
  if ((row[0].starts_with("sep=") && !row.has_quotes) ||
      (chart && !row.has_arrow && row.size() == 2))
    return true;
  if (row.has_arrow || row.is_integers() || first_row_recurs(rows)) return false;
  if (row.has_cells) return row.filled() == 1 && row[0].contains(' ');
  if (rows.back().has_cells) return row.size() > 3 || (row.size() > 1 && !only_edges);
  return row.size() > 2 && !looks_numeric(row.fields.back()) && !row[2].starts_with('{') &&
         row[2].find_first_of("0123456789") == std::string_view::npos && row[1] != "-";
}

/// Such as `Sample Input 1`, which by itself would be an edge.
bool is_words_above_numbers(FirstRows rows) {
  return rows.size() > 2 && rows[0].size() > 1 && !rows[0].has_arrow &&
         !looks_numeric(rows[0][0]) && !looks_numeric(rows[0][1]) && !starts_with_header(rows) &&
         std::ranges::all_of(rows.subspan(1), &KeptRow::is_integers);
}

/// How many of the first rows are a title. Above a table that is plain to see, any words are.
std::size_t title_rows(FirstRows rows, bool only_edges) {
  constexpr std::size_t longest_title = 10;
  std::size_t prose = 0;
  for (std::size_t top = 0; top < std::min(rows.size(), longest_title); ++top) {
    const FirstRows rest = rows.subspan(top);
    if (names_both_ends(rest)) return top;
    if (!only_edges &&
        (looks_like_matrix(rest) || likeness_to_contest(rest) == Likeness::certain)) {
      return top;
    }
    if (!only_edges && is_words_above_numbers(rest)) return top + 1;
    const bool could_be_data =
        rest[0].is_integers() || rest[0].has_arrow ||
        (rest[0].is_weighted_edge() && rest[0].has_cells == rows.back().has_cells);
    if (could_be_data || rest.size() == 1) break;
    if (starts_with_header(rest)) return top;
    if (prose == top && is_prose(rest, only_edges)) ++prose;
    if (prose <= top && first_row_recurs(rest)) break;
  }
  return prose;
}

Result<ReadGraph> read_any_table(std::string_view text, const ReadOptions& reading) {
  const std::vector<KeptRow> rows = first_rows_of(text, reading);
  const bool has_columns = !reading.from.empty() || !reading.to.empty() || !reading.weight.empty();
  if (!reading.no_edge.empty()) return read_as("matrix", text, reading);
  const bool matrix = looks_like_matrix(rows);
  // A matrix may have vertices called `start` and `end`, but then its rows have names too.
  const bool named = names_both_ends(rows) && (!matrix || looks_numeric(rows[1][0]));
  if (has_columns || named) return read_as("edges", text, reading);
  const Likeness likeness = reading.header == false ? Likeness::unlike : likeness_to_contest(rows);
  if (likeness == Likeness::unlike) return read_as(matrix ? "matrix" : "edges", text, reading);

  auto contest = read_as("contest", text, reading);
  if (contest && contest->list.vertex_count > 0) return contest;
  if (matrix) return read_as("matrix", text, reading);
  if (likeness == Likeness::certain) return contest;
  auto edges = read_as("edges", text, reading);
  // Every vertex kept to the would-be header, and only the number of edges did not.
  if (edges && !contest && contest.error().code == "missing-edges" && rows.size() > 2 &&
      rows[0].size() > 1) {
    edges->notes.push_back(message("not-a-header", rows[0].line, {contest.error().values[0]}));
  }
  return edges;
}

Result<ReadGraph> read_rows(std::string_view text, const ReadOptions& reading) {
  return reading.format == "auto" ? read_any_table(text, reading)
                                  : read_as(reading.format, text, reading);
}

/// `4,000` is four thousand where commas also separate cells, and where it is money.
bool groups_digits(const Message& error, char separator) {
  if (error.code != "unclear-decimal") return false;
  const std::string_view unit = measure_in(error.values[0]).unit;
  return separator == ',' || unit == "원" || unit == "₩" || unit == "$";
}

/// Texts that would pass for an edge list, and come out as nonsense. The library reads them.
Result<void> refuse_lookalikes(FirstRows rows) {
  if (rows.size() < 2) return {};
  const bool is_gml = rows[0][0] == "graph" && (rows[0][1] == "[" || rows[1][0] == "[");
  const bool has_neighbours = std::ranges::all_of(rows, [](const KeptRow& row) {
    return row[0].ends_with(':') && !row.has_quotes && !row[0].contains('-');
  });
  const bool is_pajek = same_word(rows[0][0], "*Vertices") && parse_integer(rows[0][1]);
  if (is_gml || is_pajek) return fail("needs-importer", rows[0].line);
  return has_neighbours ? fail("neighbour-lines", rows[0].line) : Result<void>();
}

/// Names between quotes, one on each line, and arrows: neither a count nor a title.
bool lists_vertices(FirstRows rows) {
  const auto is_name = [](const KeptRow& row) { return row.size() == 1 && row.has_quotes; };
  return !rows.empty() && is_name(rows[0]) && std::ranges::all_of(rows, [&](const KeptRow& row) {
    return is_name(row) || row.has_arrow;
  });
}

Result<ReadGraph> read_table(std::string_view text, ReadOptions reading) {
  if (reading.format == "auto") {
    const std::vector<KeptRow> rows = first_rows_of(text, reading);
    if (auto usable = refuse_lookalikes(rows); !usable) return pass_on(usable);
    if (lists_vertices(rows)) reading.format = "edges";
  }
  std::vector<Message> notes;
  const char separator =
      reading.separator.value_or(guess_separator(text, reading.skip.value_or(0)));
  if (reading.separator || separator != any_separator) {
    notes.push_back(message("read-separator", 0, {separator_name(separator)}));
  }
  reading.separator = separator;
  if (!reading.skip) {
    const std::vector<KeptRow> rows = first_rows_of(text, reading);
    const std::size_t count = title_rows(rows, reading.format == "edges");
    if (count > 0) reading.skip = rows[count - 1].line;
  }
  if (reading.skip) notes.push_back(message("read-skip", 0, {*reading.skip}));

  auto graph = read_rows(text, reading);
  if (!graph && groups_digits(graph.error(), separator)) {
    reading.decimal = '.';
    if (auto grouped = read_rows(text, reading)) graph = std::move(grouped);
  }
  if (graph) graph->notes.insert(graph->notes.begin(), notes.begin(), notes.end());
  return graph;
}

}  // namespace

Result<ReadGraph> read_graph(std::string_view text, ReadOptions reading) {
  const bool guess = reading.format == "auto";
  const auto format = std::ranges::find_if(formats, [&](const Format& known) {
    if (!guess) return known.name == reading.format;
    return known.announces_itself != nullptr && known.announces_itself(text);
  });
  if (format == formats.end() && !guess) return fail("unknown-format", 0, {reading.format});
  if (format == formats.end() || format->announces_itself == nullptr) {
    return read_table(text, std::move(reading));
  }
  return read_as(format->name, text, reading);
}

}  // namespace pathlight
