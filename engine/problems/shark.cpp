#include "problems/shark.hpp"

#include "problems/problem.hpp"

namespace pathlight {

const Problem problems::shark{
    .name = "shark",
    .number = "16236",
    .title = "The baby shark",
    .korean_title = "아기 상어",
    .example = "4\n1 0 3 0\n0 2 0 1\n0 9 4 0\n2 0 0 1\n",
    .judge = judge_shark,
};

}  // namespace pathlight
