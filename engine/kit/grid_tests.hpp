#pragma once

#include <vector>

#include "check/tests.hpp"
#include "kit/grid_input.hpp"

namespace pathlight {

struct GridCase {
  Board board;
  /// The numbers as they are written, or in a packed layout the characters.
  std::vector<int> cells;
};

/// How a judge writes its boards, and what it promises about them.
struct GridPromises {
  Header header;
  /// Cells are characters side by side, and not numbers apart.
  bool packed = false;
  Range sides;
  /// A cell with nothing on it, and one that is in the way.
  int open;
  int shut;
  /// Of a small board 10 percent are shut, and up to this many more. Of the largest, `crowd`.
  int spread = 35;
  int crowd = 3;
};

/// Drawn once for each board, so that boards differ in more than where their walls stand.
struct Mood {
  /// From 0 to 5, and from 0 to 3. A problem makes of them what it likes.
  int variety;
  int richness;
};

/// Takes out a stretch of rows and a stretch of columns.
void drop_lines(GridCase& input, Part rows, Part columns);

/// The tests of a problem on one board. As they stand, they are walls between two open corners.
class GridTests : public TestsOf<GridCase> {
 public:
  constexpr GridTests(const Problem& of, GridPromises given) : TestsOf(of), promises(given) {}

 protected:
  GridPromises promises;

  /// One cell of a scattered board. `hit` asks for one that is in the way.
  [[nodiscard]] virtual int cell(Random& /*random*/, bool hit, Mood /*mood*/) const {
    return hit ? promises.shut : promises.open;
  }
  /// Adds to a scattered board what every input has. `any` is a cell drawn at random.
  virtual void finish(GridCase& input, Random& /*random*/, Vertex /*any*/) const {
    input.cells.front() = input.cells.back() = promises.open;
  }
  /// One corridor that winds through every other row: the longest way that a board can hold.
  [[nodiscard]] virtual GridCase winding(Board board) const;

  /// `percent` of the cells are hit.
  [[nodiscard]] GridCase scattered(Random& random, Board board, int percent) const;
  /// A side for small test `index`.
  [[nodiscard]] int small_side(Random& random, int index) const;

  [[nodiscard]] GridCase read(std::string_view input) const override;
  [[nodiscard]] std::string write(const GridCase& input) const override;
  [[nodiscard]] bool keeps_promises(const GridCase& input) const override {
    return promises.sides.holds(input.board.rows) && promises.sides.holds(input.board.columns);
  }
  [[nodiscard]] GridCase small(Random& random, int index) const override;
  [[nodiscard]] std::optional<GridCase> large(Random& random, int index) const override;
  Cutting cut(GridCase& input, Picker pick) const override;
};

}  // namespace pathlight
