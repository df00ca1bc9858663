#pragma once

#include <vector>

#include "check/tests.hpp"
#include "kit/form.hpp"

namespace pathlight {

/// What a problem adds to the tests that its form gives. Any may be null.
struct Recipe {
  /// Reshapes a case that was drawn, so that it is legal or more telling.
  void (*shape)(Input& input, Random& random) = nullptr;
  /// The promises that the form cannot state.
  bool (*keeps)(const Input& input) = nullptr;
  /// For a problem with several right outputs: what is wrong with one that is not the judge's.
  std::optional<Message> (*fault_in)(const Input& input, Words expected, Words actual) = nullptr;
};

// The generator, the shrinker and the writer, which `FormTests` puts together.

/// How a case is drawn. The last three are at the judge's largest sizes.
enum class Build : std::uint8_t { small, sparse, winding, crowded };

/// A small case grows with `index`.
Input draw_case(const Form& form, Random& random, Build build, int index);
bool cut_case(const Form& form, Input& input, Picker& pick);
/// The value of a field that is one number. `next` counts those of `Input::numbers`.
std::int64_t value_of(const Field& field, const Input& input, std::size_t& next);
std::string write_case(const Form& form, const Input& input);

class FormTests final : public TestsOf<std::vector<Input>> {
 public:
  constexpr FormTests(const Problem& of, const Form& form, Recipe recipe = {})
      : TestsOf(of), form_(form), recipe_(recipe) {}

  [[nodiscard]] std::optional<Message> fault_in(std::string_view input, Words expected,
                                                Words actual) const override;

 private:
  using Inputs = std::vector<Input>;

  [[nodiscard]] Inputs draw(Random& random, Build build, int index) const;
  [[nodiscard]] Inputs read(std::string_view input) const override {
    return *read_form(form_, input);
  }
  [[nodiscard]] std::string write(const Inputs& cases) const override;
  [[nodiscard]] bool keeps_promises(const Inputs& cases) const override;
  [[nodiscard]] Inputs small(Random& random, int index) const override;
  [[nodiscard]] std::optional<Inputs> large(Random& random, int index) const override;
  Cutting cut(Inputs& cases, Picker pick) const override;

  const Form& form_;
  Recipe recipe_;
};

}  // namespace pathlight
