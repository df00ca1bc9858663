#include "kit/tale.hpp"

namespace pathlight::problems::colour_regions {
namespace {

constexpr Form form{
    .fields = {{{Role::side, {1, 100}}, {Role::letters, {}, "RGB"}}}, .open = 'R', .shut = 'R'};

std::string solve(const Input& input, Teller& teller) {
  const Vertex size = input.board.cell_count();
  // In the second layer, green is seen as red.
  const auto colour = [&](Vertex state) {
    const auto letter = static_cast<char>(input.cells[state % size]);
    return state >= size && letter == 'G' ? 'R' : letter;
  };
  teller.board(input.board, [&](Vertex state) { return Look{.letter = colour(state)}; },
               {"plain", "blind"});
  teller.begin("", Style::regions);
  Search search(teller, 2 * size, [&](Vertex from, Ways& ways) {
    for (const Vertex cell : neighbours(input.board, from % size)) {
      const Vertex to = from - (from % size) + cell;
      if (colour(to) == colour(from))
        ways.to(to);
      else
        ways.refuse("other-colour", to);
    }
  });
  const int plain = find_regions(search, [&](Vertex state) { return state < size; });
  teller.tally("plain", plain);
  teller.tell("second-look", {.value = plain});
  const int blind = teller.errs("visited-not-cleared") ? 0 : find_regions(search);
  return joined(std::array{plain, blind}, ' ');
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"visited-not-cleared", "1\nR\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "colour-regions",
    .number = "10026",
    .topic = "regions",
    .rank = 250,
    .example = "4\nRRGB\nRGGB\nBBRR\nBGGR\n",
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form);
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::colour_regions
