#include <algorithm>

#include "kit/tale.hpp"

namespace pathlight::problems::word_ladder {
namespace {

std::optional<Message> objection(const Input& input) {
  for (const std::string& word : input.words) {
    if (word.size() != input.words[0].size())
      return message("other-length", 0, {word, input.words[0]});
  }
  return std::nullopt;
}

constexpr Form form{.fields = {{{Role::word}, {Role::word}, {Role::words, {3, 50}, {}, 2000}}},
                    .is_json = true,
                    .objection = objection};

bool differ_once(const std::string& one, const std::string& other) {
  int differences = 0;
  for (std::size_t at = 0; at < one.size(); ++at) differences += one[at] == other[at] ? 0 : 1;
  return differences == 1;
}

std::string solve(const Input& input, Teller& teller) {
  const std::string& target = input.words[1];
  std::vector<std::string> words = input.words;
  if (!teller.errs("target-not-listed")) words.erase(words.begin() + 1);
  const auto count = static_cast<Vertex>(words.size());
  teller.tree(count, words);
  Search search(teller, count, [&](Vertex from, Ways& ways) {
    for (Vertex to = 1; to < count; ++to) {
      if (differ_once(words[from], words[to])) ways.to(to);
    }
  });
  return printed(search.to_goal(Order::breadth_first, std::array{0},
                                [&](Vertex at) { return words[at] == target; }),
                 "0");
}

/// Each word is an earlier one with a letter or two changed.
void shape(Input& input, Random& random) {
  const int length = input.words.size() > 50 ? 10 : 3 + random.below(2);
  std::vector<std::string> made = {std::string(length, 'a')};
  while (made.size() < input.words.size()) {
    std::string word =
        random.chance(60) ? made.back() : made[random.below(static_cast<int>(made.size()))];
    for (int left = random.chance(15) ? 2 : 1; left > 0; --left)
      word[random.below(length)] = static_cast<char>('a' + random.below(4));
    if (std::ranges::count(made, word) == 0) made.push_back(word);
  }
  std::swap(made[1], made.back());
  if (random.chance(75)) made[2 + random.below(static_cast<int>(made.size()) - 2)] = made[1];
  input.words = made;
}

bool keeps(const Input& input) {
  const auto is_alone = [&](const std::string& word) {
    return std::count(input.words.begin() + 2, input.words.end(), word) <= 1;
  };
  return input.words[0].size() >= 3 && input.words[0].size() <= 10 &&
         input.words[0] != input.words[1] && std::ranges::all_of(input.words, is_alone);
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"target-not-listed", "\"aaa\"\n\"ddc\"\n[\"acc\",\"dcc\",\"aca\"]\n"},
});

}  // namespace

extern const Problem problem = tale<form, solve>({
    .name = "word-ladder",
    .number = "p43163",
    .topic = "implicit",
    .rank = 400,
    .example = "\"cold\"\n\"warm\"\n[\"cord\",\"bold\",\"card\",\"word\",\"ward\",\"worm\","
               "\"warm\",\"bolt\"]\n",
    .seconds = 2,
    .mistakes = mistakes,
});

constexpr FormTests own_tests(problem, form, {.shape = shape, .keeps = keeps});
constinit const Tests& tests = own_tests;

}  // namespace pathlight::problems::word_ladder
