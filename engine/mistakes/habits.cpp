#include "mistakes/habits.hpp"

#include <algorithm>
#include <utility>

#include "search/floyd_warshall.hpp"
#include "search/queues.hpp"

namespace pathlight {
namespace {

struct Run {
  const Habits& habits;
  const Task& task;
  Recorder& recorder;
  Vertex count = task.graph.vertex_count();
  PathTree tree{count};

  void start() {
    for (Vertex vertex = 0; vertex < count; ++vertex) {
      tree.set(vertex, vertex == task.source ? 0 : habits.far(), none, none, recorder);
    }
  }

  /// Makes the change, if the offer is better, and leaves the step to the caller.
  bool offer(Vertex from, const Arc& arc, Step& step) {
    step = relaxation(Line::keep, from, tree.distance[from], arc, tree.distance[arc.to]);
    const Distance sum = habits.add(step.value, arc.weight);
    if (sum >= step.before) return false;
    tree.set(arc.to, sum, from, arc.edge, recorder);
    step.line = Line::improve;
    return true;
  }

  /// Each vertex is expanded once. A deque is a heap here too, with the turn as its key.
  void by_queue() {
    const bool deque = task.algorithm.frontier == Frontier::deque;
    std::vector<State> state(count);
    BinaryHeap heap;
    Distance turn = 0;
    const auto push = [&](Vertex vertex, Place place) {
      ++turn;
      const Distance in_line = place == Place::front ? -turn : turn;
      heap.push({deque ? in_line : tree.distance[vertex], vertex});
      recorder.push(deque ? place : Place::by_key, vertex, tree.distance[vertex]);
      if (state[vertex] == State::unseen) state[vertex] = State::queued;
      recorder.mark(vertex, state[vertex]);
    };
    const auto relax = [&](Vertex from, const Arc& arc) {
      Step step = relaxation(Line::seen, from, tree.distance[from], arc, tree.distance[arc.to]);
      const bool better = habits.add(step.value, arc.weight) < step.before;
      if (!(better && habits.ignores(state[arc.to])) && offer(from, arc, step)) {
        push(arc.to, arc.weight == 0 ? Place::front : Place::back);
        if (deque) step.line = arc.weight == 0 ? Line::push_front : Line::push_back;
      }
      recorder.step(step);
    };
    start();
    push(task.source, Place::back);
    recorder.step({.line = Line::start, .from = task.source});
    while (!heap.empty()) {
      const QueueEntry least = heap.pop();
      const Vertex from = least.vertex;
      const Distance here = tree.distance[from];
      recorder.pop();
      if (std::exchange(state[from], State::settled) == State::settled) {
        recorder.step({.line = Line::stale, .from = from, .value = least.key, .before = here});
        continue;
      }
      recorder.mark(from, State::settled);
      recorder.step({.line = Line::pop, .from = from, .value = here});
      task.graph.for_each_arc(from, recorder, [&](const Arc& arc) { relax(from, arc); });
    }
  }

  /// What still improves in the extra pass is taken for the work of a negative cycle.
  void by_passes() {
    start();
    recorder.mark(task.source, State::queued);
    recorder.step({.line = Line::start, .from = task.source});
    std::vector<Vertex> improved{task.source};
    Vertex pass = 0;
    while (!improved.empty() && pass < count) {
      improved.clear();
      const Line line = ++pass == count ? Line::extra_pass : Line::pass;
      recorder.step({.line = line, .value = pass, .weight = count - 1});
      task.graph.edge_list().for_each_arc(
          [&](Vertex from, Vertex to, EdgeId edge, Distance weight) {
            const Arc arc{to, edge, weight};
            Step step = relaxation(Line::unreached, from, habits.far(), arc, tree.distance[to]);
            const bool tried = tree.distance[from] != habits.far() || habits.leaves_unreached();
            if (tried && offer(from, arc, step)) {
              improved.push_back(to);
              recorder.mark(to, State::queued);
            }
            recorder.step(step);
          });
    }
    for (const Vertex vertex : improved) tree.set(vertex, minus_infinity, none, none, recorder);
    const Distance sunk = std::ranges::count(tree.distance, minus_infinity);
    recorder.step(
        {.line = sunk > 0 ? Line::spread : Line::early_exit, .value = sunk > 0 ? sunk : pass});
  }

  void through(Matrix& matrix, Vertex i, Vertex k, Vertex j) const {
    const Distance first = matrix.at(i, k);
    const Distance second = matrix.at(k, j);
    if (i == k || j == k || first >= habits.far() || second >= habits.far()) return;
    const Distance before = matrix.at(i, j);
    const Distance sum = habits.add(first, second);
    if (sum < before) {
      matrix.at(i, j) = sum;
      recorder.set(Table::distance, matrix.index(i, j), sum);
      recorder.copy_parent(matrix.index(k, j), matrix.index(i, j));
    }
    recorder.step(
        {sum < before ? Line::improve : Line::keep, i, j, none, k, first, second, before});
  }

  [[nodiscard]] std::vector<Distance> by_pivots() const {
    Matrix matrix = detail::direct_edges(task.graph.edge_list(), recorder);
    for (int cell = 0; cell < count * count; ++cell) {
      matrix.cells[cell] = std::min(matrix.cells[cell], habits.far());
      recorder.set(Table::distance, cell, matrix.cells[cell]);
    }
    recorder.step({.line = Line::start});
    for (Vertex outer = 0; outer < count; ++outer) {
      if (habits.pivots_first()) recorder.step({.line = Line::pivot, .via = outer});
      for (int pair = 0; pair < count * count; ++pair) {
        if (habits.pivots_first()) {
          through(matrix, pair / count, outer, pair % count);
        } else {
          through(matrix, outer, pair % count, pair / count);
        }
      }
    }
    return std::move(matrix.cells);
  }
};

}  // namespace

std::vector<Distance> Habits::run(const Task& task, Recorder& recorder) const {
  Run run{*this, task, recorder};
  if (task.algorithm.scope == Scope::pairs) return run.by_pivots();
  if (task.algorithm.frontier == Frontier::none) {
    run.by_passes();
  } else {
    run.by_queue();
  }
  return std::move(run.tree.distance);
}

}  // namespace pathlight
