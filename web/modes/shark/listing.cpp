#include <iostream>
#include <queue>
#include <set>
#include <vector>
using namespace std;
using P = pair<int, int>;
const int DR[] = {-1, 0, 0, 1};
const int DC[] = {0, -1, 1, 0};

int main() {
  int n, sr = 0, sc = 0;
  cin >> n;
  vector sea(n, vector<int>(n));
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      cin >> sea[r][c];
      if (sea[r][c] == 9) sr = r, sc = c;
    }
  }
  sea[sr][sc] = 0;
  int size = 2, eaten = 0, seconds = 0;

  while (true) {
    vector dist(n, vector<int>(n, -1));
    dist[sr][sc] = 0;
    int best = n * n;
    set<P> found;
    queue<P> q;
    q.emplace(sr, sc);  //@ start
    while (!q.empty()) {
      auto [r, c] = q.front();  //@ pop
      q.pop();
      if (dist[r][c] > best) break;
      if (sea[r][c] && sea[r][c] < size) {
        found.emplace(r, c);  //@ candidate
        best = dist[r][c];
      }
      if (!found.empty()) continue;
      for (int i = 0; i < 4; i++) {
        int y = r + DR[i], x = c + DC[i];
        if (y < 0 || y >= n) continue;
        if (x < 0 || x >= n) continue;
        if (sea[y][x] > size) continue;  //@ too-big
        if (dist[y][x] != -1) continue;  //@ seen
        dist[y][x] = dist[r][c] + 1;  //@ discover
        q.emplace(y, x);
      }
    }
    if (found.empty()) break;
    P meal = *found.begin();  //@ choose-only choose-top choose-left
    sr = meal.first, sc = meal.second;
    seconds += best;
    sea[sr][sc] = 0;  //@ eat
    if (++eaten == size) size++, eaten = 0;  //@ grow
  }

  cout << seconds << '\n';  //@ done
}
