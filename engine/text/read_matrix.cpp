#include <algorithm>
#include <map>

#include "text/characters.hpp"
#include "text/formats.hpp"
#include "text/labels.hpp"
#include "text/matrix_frame.hpp"

namespace pathlight {
namespace {

std::optional<Decimal> value_of(std::string_view cell) {
  if (const auto number = parse_decimal(cell)) return number;
  cell = measure_in(cell).number;
  return looks_numeric(cell) ? parse_with_mark(cell, ',') : std::nullopt;
}

bool equals(const std::optional<Decimal>& a, const std::optional<Decimal>& b) {
  return a && b && a->scaled(6) == b->scaled(6) && (a->digits == 0) == (b->digits == 0) &&
         (a->scaled(6) || (a->digits == b->digits && a->exponent == b->exponent));
}

/// What the cells say about the number that stands for "no edge".
class Evidence {
 public:
  void see(std::string_view cell, bool diagonal) {
    if (is_gap_mark(cell)) {
      marks_ |= !diagonal;
      return;
    }
    const auto number = value_of(cell);
    const bool minus_one =
        number && number->negative && number->digits == 1 && number->exponent == 0;
    if (diagonal) {
      (minus_one ? minus_one_diagonal_ : other_diagonal_) = true;
    } else if (number) {
      // An export writes this for an edge that weighs nothing, where no `INF` would say so.
      marks_ |= cell == "+0";
      zeros_ |= number->digits == 0;
      minus_ones_ |= minus_one;
      other_negatives_ |= number->negative && !minus_one;
    }
  }

  [[nodiscard]] std::string no_edge() const {
    if (minus_one_diagonal_ && !other_diagonal_) return "-1";
    if (marks_) return "none";
    return minus_ones_ && !zeros_ && !other_negatives_ ? "-1" : "0";
  }

 private:
  bool minus_one_diagonal_ = false;
  bool other_diagonal_ = false;
  bool marks_ = false;
  bool zeros_ = false;
  bool minus_ones_ = false;
  bool other_negatives_ = false;
};

/// Whether the numbers fill one side of the diagonal, and leave the other blank.
class Triangle {
 public:
  void see(std::string_view cell, Vertex from, Vertex to) {
    if (from == to) return;
    Side& side = from < to ? upper_ : lower_;
    const bool is_gap = is_gap_mark(cell);
    side.full &= !is_gap;
    // `INF` says that there is no edge, and a blank or a dash may say nothing.
    side.blank &= is_gap && cell.size() < 2;
  }

  [[nodiscard]] bool holds() const {
    return (upper_.full && lower_.blank) || (lower_.full && upper_.blank);
  }

 private:
  struct Side {
    bool full = true;
    bool blank = true;
  };
  Side upper_;
  Side lower_;
};

/// Without the `'` by which an export keeps a spreadsheet from running a label as a formula.
std::string_view unguarded(std::string_view label) {
  const std::size_t quotes = label.find_first_not_of('\'');
  const bool guarded =
      quotes > 0 && quotes < label.size() && std::string_view("=@+-").contains(label[quotes]);
  return label.substr(guarded ? 1 : 0);
}

class MatrixReader {
 public:
  MatrixReader(std::string_view text, const ReadOptions& reading, FirstRows sample)
      : text_(text), reading_(reading), sample_(sample), frame_(frame_of(sample, reading.header)) {}

  Result<ReadGraph> read() {
    if (frame_.side >= Rows::widest - 1)
      return fail("too-many-vertices", sample_[0].line, {10'000});
    if (frame_.counted && parse_integer(sample_[0][0]) != frame_.side) {
      return fail("not-square", sample_[0].line, {sample_[0][0], frame_.side});
    }
    if (frame_.column_labels) {
      const auto& header = sample_[frame_.rows_above() - 1].fields;
      names_.assign(header.begin() + std::min<int>(frame_.first_label, std::ssize(header)),
                    header.end());
    }
    if (auto surveyed = survey(); !surveyed) return pass_on(surveyed);
    const std::string no_edge = reading_.no_edge.empty() ? evidence_.no_edge() : reading_.no_edge;
    const bool mirrored = frame_.side > 2 && triangle_.holds() && reading_.directed != true;
    if (ragged_ && !mirrored) return std::unexpected(*ragged_);
    auto graph = collect(parse_decimal(no_edge), mirrored);
    if (!graph) return graph;

    std::vector<Message> notes;
    if (frame_.column_labels || reading_.header) {
      const int line = frame_.column_labels ? sample_[frame_.rows_above() - 1].line : 0;
      notes.push_back(message("read-header", line, {frame_.column_labels ? "yes" : "no"}));
    }
    if (names_.empty()) {
      graph->first_number = reading_.first_number.value_or(0);
      notes.push_back(message("numbered-from", 0, {graph->first_number}));
    }
    notes.push_back(message("read-no-edge", 0, {no_edge}));
    if (mirrored) notes.push_back(message("read-directed", 0, {"no"}));
    Labels labels;
    for (const std::string& name : names_) {
      const Vertex next = labels.size();
      if (labels.intern(unguarded(name)) != next)
        return fail("repeated-label", sample_[0].line, {name});
    }
    graph->names = labels.release();
    graph->notes.insert(graph->notes.begin(), notes.begin(), notes.end());
    return graph;
  }

 private:
  [[nodiscard]] Rows body() const {
    Rows row = rows_of(text_, reading_);
    for (int i = 0; i < frame_.rows_above(); ++i) row.next();
    return row;
  }

  /// Rows may come in another order than the columns.
  Result<Vertex> vertex_of(const Rows& row) {
    if (!frame_.row_labels) return static_cast<Vertex>(row_vertices_.size());
    const std::string_view label = row[frame_.first_value - 1];
    if (!frame_.column_labels) names_.emplace_back(label);
    const Vertex vertex = column_of(names_, label);
    if (vertex == none) return fail("unknown-row", row.line(), {label});
    if (std::ranges::find(row_vertices_, vertex) != row_vertices_.end()) {
      return fail("repeated-label", row.line(), {label});
    }
    names_[vertex] = label;
    return vertex;
  }

  Result<void> survey() {
    const int width = frame_.first_value + frame_.side;
    int last_line = sample_[0].line;
    for (Rows row = body(); row.next(); last_line = row.line()) {
      if (row.has_open_quote()) return fail("open-quote", row.line());
      if (std::ssize(row_vertices_) == frame_.side)
        return fail("extra-row", row.line(), {frame_.side});
      if (row.size() > width || row.width() < width) {
        auto error = fail("row-width", row.line(), {std::max(row.size(), row.width()), width});
        // The rows of a lower triangle may simply end.
        const auto left = row.size() - frame_.first_value - std::ssize(row_vertices_);
        if (left != 0 && left != 1) return ragged_ ? std::unexpected(*ragged_) : error;
        if (!ragged_) ragged_ = error.error();
      }
      auto from = vertex_of(row);
      if (!from) return pass_on(from);
      row_vertices_.push_back(*from);
      for (int to = 0; to < frame_.side; ++to) {
        evidence_.see(row[frame_.first_value + to], to == *from);
        triangle_.see(row[frame_.first_value + to], *from, to);
      }
    }
    if (std::ssize(row_vertices_) < frame_.side) {
      return fail("not-square", last_line, {std::ssize(row_vertices_), frame_.side});
    }
    return {};
  }

  Result<ReadGraph> collect(const std::optional<Decimal>& no_edge, bool mirrored) const {
    EdgeBuilder edges(reading_);
    Rows row = body();
    for (const Vertex from : row_vertices_) {
      row.next();
      for (Vertex to = 0; to < frame_.side; ++to) {
        const std::string_view cell = row[frame_.first_value + to];
        const auto value = value_of(cell);
        const bool stays = from == to && value && value->digits == 0;
        if (stays || is_gap_mark(cell) || equals(value, no_edge)) continue;
        if (auto added = edges.add(from, to, cell, row.line(), mirrored); !added)
          return pass_on(added);
      }
    }
    auto graph = edges.finish(frame_.side);
    if (graph && !graph->list.directed) drop_mirrored(*graph);
    return graph;
  }

  /// Undirected, the two halves of a symmetric matrix are the same edges.
  static void drop_mirrored(ReadGraph& graph) {
    std::map<std::pair<Vertex, Vertex>, Distance> seen;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < graph.lines.size(); ++i) {
      const Edge edge = graph.list.edges[i];
      const auto mirror = seen.find({edge.to, edge.from});
      if (mirror != seen.end() && mirror->second == edge.weight) continue;
      seen[{edge.from, edge.to}] = edge.weight;
      graph.list.edges[kept] = edge;
      graph.lines[kept++] = graph.lines[i];
    }
    graph.list.edges.resize(kept);
    graph.lines.resize(kept);
  }

  std::string_view text_;
  const ReadOptions& reading_;
  FirstRows sample_;
  MatrixFrame frame_;
  std::vector<std::string> names_;
  std::vector<Vertex> row_vertices_;
  Evidence evidence_;
  Triangle triangle_;
  /// The first row that is short, which is an error unless it belongs to a triangle.
  std::optional<Message> ragged_;
};

}  // namespace

Result<ReadGraph> read_matrix(std::string_view text, const ReadOptions& reading) {
  const std::vector<KeptRow> sample = first_rows_of(text, reading);
  if (sample.empty()) return EdgeBuilder(reading).finish(0);
  return MatrixReader(text, reading, sample).read();
}

}  // namespace pathlight
