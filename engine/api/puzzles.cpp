#include "api/puzzles.hpp"

#include "problems/elephant.hpp"
#include "problems/problem.hpp"
#include "problems/shark.hpp"
#include "trace/recorder.hpp"

namespace pathlight {

Result<ElephantRun> run_elephant(std::string_view input) {
  auto board = read_elephant(input);
  if (!board) return pass_on(board);
  Recorder recorder(Line::pop);
  chase_king(*board, recorder);
  const PathTree reach = elephant_reach(*board);
  return ElephantRun{*board, reach.distance, route_to(*board, reach, board->king),
                     recorder.finish()};
}

Result<SharkRun> run_shark(std::string_view input) {
  auto sea = read_shark(input);
  if (!sea) return pass_on(sea);
  Recorder recorder(Line::eat);
  hunt(*sea, recorder);
  Silent silent;
  return SharkRun{*sea, hunt(*sea, silent), recorder.finish()};
}

Result<std::string> judge(std::string_view problem, std::string_view input) {
  auto found = find_problem(problem);
  if (!found) return pass_on(found);
  return (*found)->judge(input);
}

}  // namespace pathlight
