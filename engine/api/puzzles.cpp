#include "api/puzzles.hpp"

#include "problems/elephant.hpp"
#include "problems/problem.hpp"
#include "problems/shark.hpp"
#include "trace/recorder.hpp"

namespace pathlight {

Result<ElephantRun> run_elephant(std::string_view input) {
  return read_elephant(input).transform([](const ElephantBoard& board) {
    Recorder recorder(Line::pop);
    chase_king(board, recorder);
    const PathTree reach = elephant_reach(board);
    return ElephantRun{board, reach.distance, route_to(board, reach, board.king), recorder.finish()};
  });
}

Result<SharkRun> run_shark(std::string_view input) {
  return read_shark(input).transform([](const Sea& sea) {
    Recorder recorder(Line::eat);
    hunt(sea, recorder);
    Silent silent;
    return SharkRun{sea, hunt(sea, silent), recorder.finish()};
  });
}

Result<std::string> judge(std::string_view problem, std::string_view input) {
  return find_problem(problem).and_then([&](const Problem* found) { return found->judge(input); });
}

}  // namespace pathlight
