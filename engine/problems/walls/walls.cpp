#include "kit/grid_tests.hpp"
#include "mistakes/graph_mistake.hpp"
#include "search/zero_one_bfs.hpp"

namespace pathlight::problems::walls {
namespace {

/// `columns rows`, then digits. A 1 is a wall, which here is a cell that costs 1 to break into.
Result<ReadGrid> read(std::string_view text, int /*test_case*/ = 1) {
  auto rooms = read_digit_rows(text, Header::columns_first);
  if (rooms && (rooms->grid.costs.front() != 0 || rooms->grid.costs.back() != 0)) {
    return fail("closed-corner");
  }
  return rooms;
}

Result<std::string> judge(std::string_view text) {
  auto rooms = read(text);
  if (!rooms) return pass_on(rooms);
  Silent silent;
  const PathTree tree = zero_one_bfs(SpaceGraph(rooms->grid), rooms->starts, silent);
  return std::to_string(tree.distance[rooms->goal]) + "\n";
}

struct OwnTests final : GridTests {
  using GridTests::GridTests;

  [[nodiscard]] std::vector<Suspect> candidates(Words /*expected*/,
                                                Words /*actual*/) const override {
    return {{mistakes::bfs_on_weights.name}};
  }

  [[nodiscard]] bool would_print(Suspect /*suspect*/, std::string_view input,
                                 Words output) const override {
    Recorder recorder = without_room();
    const Distance broken = mistakes::bfs_on_weights.on_grid(*walls::read(input), recorder);
    return output.size() == 1 && whole_part(output[0]) == printed(broken);
  }
};

constexpr std::array own_mistakes{
    Mistake{.name = "bfs-on-weights", .example = "2 2\n01\n00\n", .is_late = true}};

}  // namespace

extern const Problem problem{
    .name = "walls",
    .number = "1261",
    .topic = "weights",
    .rank = 60,
    .example = "6 4\n001011\n011010\n010110\n110100\n",
    .judge = judge,
    .algorithm = "zero-one-bfs",
    .as_grid = read,
    .mistakes = own_mistakes,
};

constexpr OwnTests own_tests(problem, {.header = Header::columns_first,
                                       .packed = true,
                                       .sides = {1, 100},
                                       .open = '0',
                                       .shut = '1',
                                       .spread = 80,
                                       .crowd = 60});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::walls
