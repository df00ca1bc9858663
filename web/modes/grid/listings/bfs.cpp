#include <iostream>
#include <queue>
#include <vector>
using namespace std;
using ll = long long;
using P = pair<int, int>;
const ll INF = 4e18;
const int MOVES[][2] = {
    {-1, 0},  //@ four king
    {0, -1},  //@ four king
    {0, 1},  //@ four king
    {1, 0},  //@ four king
    {-1, -1},  //@ king
    {-1, 1},  //@ king
    {1, -1},  //@ king
    {1, 1},  //@ king
    {-2, -1},  //@ knight
    {-2, 1},  //@ knight
    {-1, -2},  //@ knight
    {-1, 2},  //@ knight
    {1, -2},  //@ knight
    {1, 2},  //@ knight
    {2, -1},  //@ knight
    {2, 1},  //@ knight
};

int main() {
  int n, m, k, gr, gc;
  cin >> n >> m >> k;
  vector cost(n, vector<int>(m));
  for (auto& row : cost)
    for (int& w : row) cin >> w;
  cin >> gr >> gc;

  vector dist(n, vector<ll>(m, INF));
  queue<P> q;
  for (int i = 0; i < k; i++) {
    int r, c;
    cin >> r >> c;
    dist[r][c] = 0;
    q.emplace(r, c);  //@ start
  }
  ll answer = INF;
  while (!q.empty()) {
    auto [r, c] = q.front();  //@ pop
    q.pop();
    ll d = dist[r][c];
    if (P(r, c) == P(gr, gc)) {
      answer = d;
      break;
    }
    if (gr < 0) answer = d;
    for (auto [dr, dc] : MOVES) {
      int y = r + dr, x = c + dc;
      if (y < 0 || y >= n || x < 0 || x >= m)
        continue;
      ll w = cost[y][x];
      if (w < 0) continue;  //@ wall
      if (dist[y][x] != INF) continue;  //@ seen
      dist[y][x] = d + w;  //@ discover
      q.emplace(y, x);
    }
  }

  if (answer == INF) cout << "inf\n";  //@ done
  else cout << answer << '\n';
}
