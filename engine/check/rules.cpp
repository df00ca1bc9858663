#include "check/rules.hpp"

#include <algorithm>
#include <array>

namespace pathlight {
namespace {

constexpr std::int64_t billion = 1'000'000'000;

// clang-format off
constexpr auto all_rules = std::to_array<Rules>({
    {&problems::elephant,       Subject::elephant},
    {&problems::shark,          Subject::shark,        {2, 20}},
    {&problems::maze,           Subject::maze,         {2, 100}},
    {&problems::tomatoes,       Subject::tomatoes,     {2, 1000}},
    {&problems::walls,          Subject::walls,        {1, 100}},
    {&problems::knight,         Subject::knight,       {4, 300},     {1, 5}},
    {&problems::single_source,  Subject::row,          {2, 20'000},  {1, 300'000}, {1, 10},             false, "INF"},
    {&problems::one_pair,       Subject::cost,         {2, 1000},    {1, 100'000}, {0, 99'999}},
    {&problems::one_pair_path,  Subject::way,          {2, 1000},    {1, 100'000}, {0, 99'999}},
    {&problems::negative_edges, Subject::row_or_cycle, {1, 500},     {1, 6000},    {-10'000, 10'000},   true,  "-1"},
    {&problems::all_pairs,      Subject::matrix,       {2, 100},     {1, 100'000}, {1, 100'000},        false, "0"},
    {&problems::cses_1671,      Subject::row,          {1, 100'000}, {1, 200'000}, {1, billion}},
    {&problems::cses_1672,      Subject::queries,      {1, 500},     {1, 250'000}, {1, billion},        true,  "-1"},
    {&problems::cses_1197,      Subject::cycle,        {1, 2500},    {1, 5000},    {-billion, billion}, true,  "NO"},
});
// clang-format on

}  // namespace

const Rules& rules_of(const Problem& problem) {
  return *std::ranges::find(all_rules, &problem, &Rules::problem);
}

}  // namespace pathlight
