#include <doctest/doctest.h>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "api/solve.hpp"
#include "core/random.hpp"
#include "support/messages.hpp"
#include "support/naive_paths.hpp"
#include "text/read_graph.hpp"

namespace pathlight::test {
namespace {

/// Reads the numbers as the weights of parallel edges between two vertices, and gives
/// `WEIGHT ... at SCALE`, then any note; or else the error.
std::string weights(std::initializer_list<std::string_view> numbers) {
  std::string text;
  for (const std::string_view number : numbers) text.append("a b ").append(number).append("\n");
  const auto graph = read_graph(text, {.format = "edges"});
  if (!graph) return spelled(graph.error());
  std::string all;
  for (const Edge& edge : graph->list.edges) all += std::to_string(edge.weight) + " ";
  all += "at " + std::to_string(graph->scale);
  for (const Message& note : graph->notes) all += ", " + spelled(note);
  return all;
}

TEST_CASE("0.1 and 0.2 make 0.3") {
  const ReadGraph graph = read_graph("a b 0.1\nb c 0.2").value();
  Network network(graph.list, graph.scale);
  CHECK(graph.scale == 1);
  CHECK(solve(network, algorithm_named("dijkstra"), {.source = 0}).distances == Distances{0, 1, 3});
}

TEST_CASE("decimals share the coarsest scale that holds them all") {
  CHECK(weights({"3", "-0.25", "7", ".5", "2."}) == "300 -25 700 50 200 at 2");
  CHECK(weights({"1e3", "25E-1", "1.5e+1"}) == "10000 25 150 at 1");
  CHECK(weights({"2.000000000000000000000000", "-0.0", "0e999"}) == "2 0 0 at 0");
  CHECK(weights({"0000000000000000000000007", "1e-30"}).ends_with("2: rounded 17"));
  CHECK(weights({"1e-30", "0"}) == "1 0 at 30");
}

TEST_CASE("what is not a number is refused") {
  for (const std::string_view word :
       {"-", ".", "e5", "1e", "1e1.5", "1.2.3", "--1", "0x10", "inf", "NaN", "5x", "1/2"}) {
    CHECK(weights({"1", word}) == "2: bad-weight " + std::string(word));
  }
}

TEST_CASE("whole numbers are exact up to V * |weight| < 2^61, and refused from there") {
  CHECK(weights({"9007199254740993"}) == "9007199254740993 at 0");
  CHECK(weights({"-1152921504606846975"}) == "-1152921504606846975 at 0");
  for (const std::string_view word : {"1152921504606846976", "-1152921504606846976", "1e19",
                                      "18446744073709551617", "1e99999999999999999999"}) {
    CHECK(weights({"1", word}) == "2: weight-too-large 1152921504606846975 2");
    CHECK(weights({"0.5", word}) == "2: weight-too-large 1152921504606846975 2");
  }
}

TEST_CASE("long decimals are rounded to the finest scale that fits, with a note") {
  CHECK(weights({"1e16", "0.125", "-0.125", "0.124"}) ==
        "1000000000000000000 13 -13 12 at 2, 2: rounded 2");
  CHECK(weights({"0.66666666666666666666666"}) == "666666666666666667 at 18, 1: rounded 18");
  CHECK(weights({"1.00000000000000000005"}) == "1000000000000000000 at 18, 1: rounded 18");
  CHECK(weights({"1.0000000000000000005"}) == "1000000000000000001 at 18, 1: rounded 18");
  CHECK(weights({"1e-999"}) == "0 at 0, 1: rounded 0");
}

Wide power_of_ten(int exponent) {
  Wide power = 1;
  for (int i = 0; i < exponent; ++i) power *= 10;
  return power;
}

/// A number's text, and its exact value times 10^22.
struct Written {
  static constexpr int places = 22;

  explicit Written(Random& random) {
    const int whole = 1 + random.below(12);
    const int fraction = random.below(places + 1);
    for (int i = 0; i < whole + fraction; ++i) {
      const int digit = random.chance(30) ? 0 : random.below(10);
      if (i == whole) text += '.';
      text += std::to_string(digit);
      exact = (exact * 10) + digit;
    }
    exact *= power_of_ten(places - fraction);
  }

  [[nodiscard]] Wide at(int scale) const {
    const Wide unit = power_of_ten(places - scale);
    return (exact + (unit / 2)) / unit;
  }
  [[nodiscard]] bool is_exact_at(int scale) const {
    return exact % power_of_ten(places - scale) == 0;
  }

  std::string text;
  Wide exact = 0;
};

TEST_CASE("scaling agrees with 128-bit arithmetic on 3,000 seeded pairs of decimals") {
  for (int seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    const Written a(random);
    const Written b(random);
    const auto exact = [&](int scale) { return a.is_exact_at(scale) && b.is_exact_at(scale); };
    const auto fits = [&](int scale) {
      return 2 * std::max(a.at(scale), b.at(scale)) < Wide{1} << 61;
    };
    int scale = 0;
    while (!exact(scale) && fits(scale + 1)) ++scale;

    std::string expected = std::to_string(static_cast<Distance>(a.at(scale))) + " ";
    expected +=
        std::to_string(-static_cast<Distance>(b.at(scale))) + " at " + std::to_string(scale);
    if (!exact(scale)) {
      expected +=
          (a.is_exact_at(scale) ? ", 2: rounded " : ", 1: rounded ") + std::to_string(scale);
    }
    INFO(a.text, " and -", b.text);
    CHECK(weights({a.text, "-" + b.text}) == expected);
  }
}

}  // namespace
}  // namespace pathlight::test
