#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;
using P = pair<int, int>;
const int SR[] = {-1, -1, 0, 0, 1, 1, 0, 0};
const int SC[] = {0, 0, 1, 1, 0, 0, -1, -1};
const int DR[] = {-1, -1, -1, 1, 1, 1, 1, -1};
const int DC[] = {-1, 1, 1, 1, 1, -1, -1, -1};

int main() {
  int er, ec, kr, kc;
  cin >> er >> ec >> kr >> kc;
  P king(kr, kc);
  set<P> pieces;
  string word;
  for (int r, c; cin >> word >> r >> c;)
    pieces.emplace(r, c);

  vector dist(10, vector<int>(9, -1));
  dist[er][ec] = 0;
  queue<P> q;
  q.emplace(er, ec);  //@ start
  while (!q.empty()) {
    auto [r, c] = q.front();  //@ pop
    q.pop();
    if (P(r, c) == king) break;
    for (int i = 0; i < 8; i++) {
      P a(r + SR[i], c + SC[i]);
      P b(a.first + DR[i], a.second + DC[i]);
      int y = b.first + DR[i];
      int x = b.second + DC[i];
      if (y < 0 || y > 9 || x < 0 || x > 8)
        continue;  //@ off-board
      bool hit = a == king || b == king;
      for (P p : {a, b, P(y, x)})
        if (pieces.count(p)) hit = true;
      if (hit) continue;  //@ blocked
      if (dist[y][x] != -1) continue;  //@ seen
      dist[y][x] = dist[r][c] + 1;  //@ discover
      q.emplace(y, x);
    }
  }

  cout << dist[kr][kc] << '\n';  //@ done
}
