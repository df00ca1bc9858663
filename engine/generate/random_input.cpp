#include "generate/random_input.hpp"

#include <algorithm>
#include <array>

#include "generate/random_graph.hpp"

namespace pathlight {
namespace {

template <Weights weights>
GeneratedText graph_with(Random& random, int size) {
  return random_graph(random, size, weights);
}

constexpr auto graph_dice = std::to_array<Dice>({
    {"bfs", {3, 10, 50}, graph_with<Weights::equal>},
    {"zero-one-bfs", {3, 8, 50}, graph_with<Weights::zero_or_one>},
    {"dijkstra", {3, 8, 50}, graph_with<Weights::positive>},
    {"bellman-ford", {3, 6, 50}, graph_with<Weights::some_negative>},
    {"negative-cycle", {3, 6, 50}, graph_with<Weights::negative_cycle>},
    {"floyd-warshall", {3, 5, 50}, graph_with<Weights::positive>},
    {"dijkstra-decrease-key", {3, 8, 50}, graph_with<Weights::positive>},
    {"spfa", {3, 6, 50}, graph_with<Weights::some_negative>},
    {"dag", {3, 7, 50}, graph_with<Weights::acyclic>},
    {"johnson", {3, 4, 50}, graph_with<Weights::some_negative>},
    {"bidirectional", {3, 10, 50}, graph_with<Weights::positive>},
    {"dfs", {3, 8, 50}, graph_with<Weights::directed>},
});

}  // namespace

Result<RandomInput> random_input(std::string_view kind, std::uint64_t seed,
                                 std::optional<std::int64_t> size, std::span<const Dice> more) {
  std::vector<Dice> all(graph_dice.begin(), graph_dice.end());
  all.insert(all.end(), more.begin(), more.end());
  const auto found = std::ranges::find(all, kind, &Dice::kind);
  if (found == all.end()) {
    std::string known;
    for (const Dice& each : all) known.append(known.empty() ? "" : ", ") += each.kind;
    // A message shortens what it quotes, and this list must stay whole.
    auto failure = fail("unknown-random-kind", 0, {kind});
    failure.error().values.push_back(known);
    return failure;
  }
  const SizeRange sizes = found->sizes;
  const std::int64_t wanted = size.value_or(sizes.usual);
  if (wanted < sizes.least || wanted > sizes.most)
    return fail("bad-random-size", 0, {sizes.least, sizes.most});

  Random random(seed);
  const auto chosen = static_cast<int>(wanted);
  return RandomInput{found->roll(random, chosen), chosen, sizes};
}

}  // namespace pathlight
