#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/picker.hpp"
#include "check/problem.hpp"
#include "core/random.hpp"
#include "core/range.hpp"
#include "generate/random_input.hpp"

namespace pathlight {

using Words = std::span<const std::string_view>;

struct Cut {
  /// Its number. Asking from the next one on gives the rest.
  std::int32_t number;
  /// Empty if it gave up early on a large input, so that the caller can watch the clock.
  std::string text;
};

/// A mistake, in one of its forms.
struct Suspect {
  std::string_view name;
  Distance form = 0;
};

/// What checking a program needs to know of a problem. Inputs keep to what the judge promises,
/// although `Problem::judge` takes larger ones too. Where a function takes an input, it requires
/// one that `judge` accepts.
class Tests {
 public:
  constexpr explicit Tests(const Problem& of) : problem(of) {}
  Tests(const Tests&) = delete;
  Tests& operator=(const Tests&) = delete;

  const Problem& problem;

  /// They start tiny, and stay small enough for a slow program.
  [[nodiscard]] virtual std::optional<std::string> small_test(Random& random, int index) const = 0;
  /// The few at the judge's largest sizes, cheapest first.
  [[nodiscard]] virtual std::optional<std::string> large_test(Random& random, int index) const = 0;
  /// Whether the small tests are all the legal inputs, and so come to an end.
  [[nodiscard]] virtual bool is_exhaustive() const { return false; }

  /// The first legal input that is smaller than `input`, among the cuts from number `first` on.
  /// Cuts go from coarse to fine. Nothing once they are used up.
  [[nodiscard]] virtual std::optional<Cut> next_cut(std::string_view input,
                                                    std::int32_t first) const = 0;

  /// The input as the judge would write it. Nothing if it breaks one of the judge's promises.
  [[nodiscard]] virtual std::optional<std::string> as_given(std::string_view input) const = 0;

  /// What is wrong with an output. By default, any word that differs from the judge's.
  [[nodiscard]] virtual std::optional<Message> fault_in(std::string_view input, Words expected,
                                                        Words actual) const;

  /// The mistakes that are worth trying on a wrong output. By default, the problem's own.
  [[nodiscard]] virtual std::vector<Suspect> candidates(Words expected, Words actual) const;
  [[nodiscard]] virtual bool would_print(Suspect suspect, std::string_view input,
                                         Words output) const;

  /// Makes inputs to learn from, under the problem's name. Most problems have none.
  [[nodiscard]] virtual std::optional<Dice> dice() const { return std::nullopt; }

 protected:
  constexpr ~Tests() = default;
};

/// A recorder for a run of which only the answer is wanted.
inline Recorder without_room() { return Recorder("", {0, 0, 0, false}); }

/// The first word in which an output differs from the right one, if any.
std::optional<Message> first_difference(Words expected, Words actual);

std::string run_together(Words words);
std::vector<std::string_view> words_of(std::string_view text);

/// Python prints a sum with 1e9 in it as a decimal.
std::string_view whole_part(std::string_view word);

/// What came of asking for a cut.
enum class Cutting : std::uint8_t { made, no_smaller, used_up };

/// Tests that are built and cut as a `Case`, and written out only if they are legal.
template <class Case>
class TestsOf : public Tests {
 public:
  using Tests::Tests;

  [[nodiscard]] std::optional<std::string> small_test(Random& random, int index) const final {
    for (;;) {
      if (auto text = legal_text(small(random, index))) return text;
    }
  }

  [[nodiscard]] std::optional<std::string> large_test(Random& random, int index) const final {
    for (auto input = large(random, index); input; input = large(random, index)) {
      if (auto text = legal_text(*input)) return text;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Cut> next_cut(std::string_view text, std::int32_t first) const final {
    const Case whole = read(text);
    const auto last = static_cast<std::int32_t>(first + (1'000'000 / (text.size() + 1)));
    for (std::int32_t number = first; number <= last; ++number) {
      Case input = whole;
      const Cutting outcome = cut(input, Picker(number));
      if (outcome == Cutting::used_up) return std::nullopt;
      auto smaller = outcome == Cutting::made ? legal_text(input) : std::nullopt;
      if (smaller && *smaller != text) return Cut{number, std::move(*smaller)};
    }
    return Cut{last, ""};
  }

  [[nodiscard]] std::optional<std::string> as_given(std::string_view text) const final {
    return legal_text(read(text));
  }

 protected:
  constexpr ~TestsOf() = default;

  [[nodiscard]] virtual Case read(std::string_view input) const = 0;
  [[nodiscard]] virtual std::string write(const Case& input) const = 0;
  /// Whether it keeps those promises that `Problem::judge` does not insist on.
  [[nodiscard]] virtual bool keeps_promises(const Case& input) const = 0;

  // A case that turns out illegal is drawn again.
  [[nodiscard]] virtual Case small(Random& random, int index) const = 0;
  [[nodiscard]] virtual std::optional<Case> large(Random& random, int index) const = 0;

  virtual Cutting cut(Case& input, Picker pick) const = 0;

  /// A kind of case whose promises are all that the judge asks may skip the judge.
  [[nodiscard]] virtual std::optional<std::string> legal_text(const Case& input) const {
    if (!keeps_promises(input)) return std::nullopt;
    std::string text = write(input);
    return problem.judge(text) ? std::optional(std::move(text)) : std::nullopt;
  }
};

}  // namespace pathlight
