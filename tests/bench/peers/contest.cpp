// A usual contest solution: scanf, adjacency lists and a priority_queue.
// Prints its own time from the first read, in milliseconds, and the sum of the finite distances.

#include <chrono>
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end that way.
int main() {
  const auto start = std::chrono::steady_clock::now();
  int count = 0;
  int edges = 0;
  // NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): scanf is what is being timed.
  if (std::scanf("%d %d", &count, &edges) != 2) return 1;
  std::vector<std::vector<std::pair<int, int>>> roads(count + 1);
  for (int from = 0, to = 0, weight = 0; std::scanf("%d %d %d", &from, &to, &weight) == 3;) {
    roads[from].emplace_back(to, weight);
  }
  // NOLINTEND(bugprone-unchecked-string-to-number-conversion)

  constexpr long long far = 1LL << 62;
  using Entry = std::pair<long long, int>;
  std::vector<long long> distance(count + 1, far);
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
  distance[1] = 0;
  heap.emplace(0, 1);
  while (!heap.empty()) {
    const auto [here, from] = heap.top();
    heap.pop();
    if (here > distance[from]) continue;
    for (const auto& [to, weight] : roads[from]) {
      if (here + weight >= distance[to]) continue;
      distance[to] = here + weight;
      heap.emplace(distance[to], to);
    }
  }
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  long long sum = 0;
  for (const long long found : distance) sum += found == far ? 0 : found;
  std::printf("%f %lld\n", taken.count(), sum);
}
