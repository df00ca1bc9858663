#include "problems/elephant.hpp"

#include "problems/problem.hpp"

namespace pathlight {

const Problem problems::elephant{
    .name = "elephant",
    .number = "16509",
    .title = "The Janggi elephant",
    .korean_title = "장기의 상",
    .example = "6 1\n1 4\n",
    .judge = judge_elephant,
};

}  // namespace pathlight
