#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "check/facts.hpp"
#include "graph/edge_list.hpp"
#include "search/path_tree.hpp"
#include "space/board.hpp"
#include "trace/recorder.hpp"

namespace pathlight {

/// What a state is drawn as. web/modes/tale/facts.ts has the same list.
enum class Face : std::uint8_t { floor, wall, goal, start, water, fire, germ, built, chosen };

struct Look {
  Face face = Face::floor;
  /// What is written on it, if anything.
  int number = none;
  char letter = '\0';
};

/// What the searches of an act are after, and so what is written on a state that they reach.
enum class Style : std::uint8_t { distances, regions, queue_order, stack_order };

/// What a sentence may quote.
struct Quotes {
  Vertex from = none;
  Vertex to = none;
  Distance value = 0;
  Distance weight = 0;
  Distance before = 0;
};

/// The observer to which a problem tells how it is solved, for web/modes/tale to draw. Without a
/// recorder it does nothing, so the judge and the picture are one piece of code. Every name is the
/// key of a sentence in the problem's words, and must outlive the trace, as a literal does.
class Teller {
 public:
  explicit Teller(Recorder* recorder = nullptr, std::string_view mistake = {},
                  bool is_thorough = false)
      : recorder_(recorder), mistake_(mistake), is_thorough_(is_thorough) {}

  /// Whether this run is to make that mistake.
  [[nodiscard]] bool errs(std::string_view mistake) const { return mistake == mistake_; }
  [[nodiscard]] bool is_heard() const { return recorder_ != nullptr; }
  /// Whether every legal move is to be told, since a student's run will be held against this one.
  [[nodiscard]] bool is_thorough() const { return is_thorough_; }

  // What is drawn. Each case of an input starts with one of these. From a ground that is too large
  // for a picture on, nothing is heard.

  /// States are numbered layer by layer.
  void board(Board board, const std::function<Look(Vertex)>& look,
             const std::vector<std::string>& layers = {""});
  /// `tags` has a number to write beside each vertex, or is empty.
  void graph(const EdgeList& graph, std::span<const int> tags = {});
  /// The numbers from 0. A long line is drawn as a tree.
  void line(Vertex count);
  /// States appear as they are found. Without labels they go by their numbers.
  void tree(Vertex count, const std::vector<std::string>& labels = {});
  /// Adds to what is known of the present ground.
  void add(std::string_view name, const auto& value) {
    if (is_heard()) grounds_.back().add(name, value);
  }

  /// Wipes the last search and its paint. The steps that follow belong to `act`.
  void begin(std::string_view act, Style style = Style::distances);
  void tell(std::string_view name, Quotes quotes = {});
  /// Leaves out the steps that change nothing, for a search that is run many times.
  void be_brief() { is_brief_ = !is_thorough_; }

  // These show with the next step.

  /// The states reached from now on belong to this region, counted from 1.
  void region(int number) { region_ = number; }
  void paint(Vertex state, Face face);
  /// `none` rubs the number out.
  void write(Vertex state, Distance number);
  void tally(std::string_view name, Distance value);
  /// An entry in a table with a column for each vertex.
  void note(std::string_view row, Vertex vertex, Distance value);
  /// Adds to the ways on show.
  void way(const Route& route);
  void strike(EdgeId edge);
  /// Names the move that the next step tries.
  void how(std::string_view move);

  // As an observer.
  void step(const Step& step) {
    if (is_heard()) record(step);
  }
  void set(Table table, std::int32_t index, Distance value) {
    if (is_heard()) record(table, index, value);
  }
  void show(std::string_view table, std::int32_t index, Distance value);
  void copy_parent(std::int32_t /*from*/, std::int32_t /*to*/) {}
  void mark(Vertex vertex, State state) { set(Table::state, vertex, static_cast<Distance>(state)); }
  void push(Place place, Vertex vertex, Distance key) {
    if (is_heard()) recorder_->push(place, vertex, key);
  }
  void pop() {
    if (is_heard()) recorder_->pop();
  }
  void clear_queue() {
    if (is_heard()) recorder_->clear_queue();
  }
  static constexpr bool stopped() { return false; }

  /// How the next ground's input can be edited, and which case of how many it is.
  void expect_ground(Facts editing, int number, int count);
  [[nodiscard]] Facts facts() const;

 private:
  struct Shown {
    std::string_view table;
    std::int32_t index;
  };

  bool open_ground(std::string_view kind, std::int64_t states, bool fits);
  void record(Step step);
  void record(Table table, std::int32_t index, Distance value);
  void wipe(std::vector<Shown>& entries);
  /// Shows a value of 0 or more, so that it can be told from a blank.
  void keep(std::string_view table, std::int32_t index, Distance value);

  Recorder* recorder_;
  std::string_view mistake_;
  bool is_thorough_;
  std::vector<Facts> grounds_;
  Facts next_ground_;
  Quotes next_case_;
  std::int64_t states_ = 0;
  std::int64_t states_in_all_ = 0;
  std::vector<std::string> names_;
  std::vector<std::string> tallies_;
  std::vector<std::string> rows_;
  Style style_ = Style::distances;
  bool is_brief_ = false;
  int region_ = 0;
  int way_length_ = 0;
  std::vector<Vertex> reached_;
  /// What the next act wipes, and what only the next ground does.
  std::vector<Shown> of_act_;
  std::vector<Shown> of_ground_;
};

}  // namespace pathlight
