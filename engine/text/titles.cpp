#include "text/titles.hpp"

#include <algorithm>
#include <array>

#include "core/types.hpp"
#include "text/characters.hpp"

namespace pathlight {
namespace {

struct Vocabulary {
  /// Best first. One of four bytes or more also matches as the start of a title (`source_id`).
  std::string_view usual;
  /// These count anywhere in a title.
  std::string_view words;
};

/// In the order of `Meaning`.
constexpr auto vocabularies = std::to_array<Vocabulary>({
    {},
    {"source from src origin start tail u node1 vertex1 출발 시작 기점",
     "source from src origin orig start tail begin init departure dep fnode 출발 시작 기점 시점"},
    {"target to tonode toid dst dest end endnode head v node2 vertex2 도착 끝 종점 목적",
     "target to dst dest destination end head term next arrival arr tnode 도착 종점 목적 종료 "
     "다음"},
    {"weight cost dist length w time duration km price value 가중치 거리 비용 길이 시간 요금",
     "weight cost dist distance length len time duration km meters metres miles minutes min mins "
     "hours seconds sec price fare toll delay latency 가중치 거리 비용 길이 시간 요금 운임 연장"},
    {"",
     "id key index idx no num number label name type kind year date timestamp line route code seq "
     "sequence lanes speed spd lat latitude lon lng longitude x y cumulative color colour width "
     "penwidth size 번호 연번 순번 호선 노선 코드 연도 년도 날짜 위도 경도 누계 누적 차로 속도"},
});

/// Beside a word for an end, these make a time of day or a place of it.
constexpr std::string_view not_a_vertex =
    "time date lat latitude lon lng longitude x y 시간 시각 위도 경도";

constexpr std::string_view not_an_end =
    "line route year date time timestamp seq sequence cumulative 연번 순번 호선 노선 연도 년도 "
    "날짜 "
    "누계 누적";

constexpr bool is_letter(char c) { return (lower(c) >= 'a' && lower(c) <= 'z') || (c & 0x80) != 0; }

/// Lower case, without punctuation.
std::string simplified(std::string_view title) {
  std::string simple;
  for (const char c : title) {
    if (is_digit(c) || is_letter(c)) simple += lower(c);
  }
  return simple;
}

/// In lower case, with a blank on either side of each word: `fromStop_id` gives ` from stop id `.
std::string spaced(std::string_view title) {
  std::string words = " ";
  char before = ' ';
  for (const char c : title) {
    if (c != lower(c) && before == lower(before)) words += ' ';
    words += is_letter(c) ? lower(c) : ' ';
    before = c;
  }
  return words + ' ';
}

bool goes_by(std::string_view title, std::string_view name) {
  const std::string simple = simplified(title);
  if (name.size() >= 4) return simple.starts_with(name);
  return simple == name || same_word(title.substr(0, title.find_first_of(" _-(")), name);
}

/// Korean runs its words together.
bool holds_any(std::string_view title, std::string_view words) {
  const std::string own = spaced(title);
  const std::string simple = simplified(title);
  for (; !words.empty(); skip_separators(words)) {
    const std::string word(take_word(words));
    if (simple == word || own.contains((word[0] & 0x80) != 0 ? word : " " + word + " "))
      return true;
  }
  return false;
}

const Vocabulary& vocabulary_of(Meaning role) {
  return vocabularies[static_cast<std::size_t>(role)];
}

}  // namespace

Meaning meaning_of(std::string_view title) {
  const auto holds = [&](Meaning role) { return holds_any(title, vocabulary_of(role).words); };
  if (title == "#") return Meaning::other;
  // `time_to_next` is a weight, and `arrival_time` is not.
  const bool is_weight = holds(Meaning::weight);
  const bool leads = is_weight && holds_any(title.substr(0, title.find_first_of(" _-(")),
                                            vocabulary_of(Meaning::weight).words);
  for (const Meaning end : {Meaning::from, Meaning::to}) {
    if (leads || !holds(end)) continue;
    if (holds_any(title, not_a_vertex)) return Meaning::other;
    if (!is_weight) return end;
  }
  if (holds_any(title, "id year date timestamp cumulative 누계 누적")) return Meaning::other;
  if (is_weight) return Meaning::weight;
  return holds(Meaning::other) ? Meaning::other : Meaning::unknown;
}

bool could_be_an_end(std::string_view title) {
  return meaning_of(title) != Meaning::weight && title != "#" && !holds_any(title, not_an_end);
}

int usual_column(Titles titles, Meaning role) {
  for (std::string_view names = vocabulary_of(role).usual; !names.empty(); skip_separators(names)) {
    const std::string_view name = take_word(names);
    for (int column = 0; column < std::ssize(titles); ++column) {
      const std::string& title = titles[column];
      const bool belies = role == Meaning::weight ? meaning_of(title) == Meaning::other
                                                  : holds_any(title, not_a_vertex);
      if (goes_by(title, name) && !belies) return column;
    }
  }
  return none;
}

int column_meaning(Titles titles, Meaning role) {
  if (const int column = usual_column(titles, role); column != none) return column;
  const auto found = std::ranges::find(titles, role, meaning_of);
  return found == titles.end() ? none : static_cast<int>(found - titles.begin());
}

std::vector<int> likely_weights(Titles titles) {
  if (const int usual = usual_column(titles, Meaning::weight); usual != none) return {usual};
  std::vector<int> found;
  for (const Meaning meaning : {Meaning::weight, Meaning::unknown}) {
    for (int at = 0; at < std::ssize(titles); ++at) {
      if (!titles[at].empty() && meaning_of(titles[at]) == meaning) found.push_back(at);
    }
    if (!found.empty()) break;
  }
  return found;
}

}  // namespace pathlight
