#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;
using ll = long long;
using P = pair<int, int>;
using T = tuple<ll, int, int>;
const ll INF = 4e18;
const ll ONE = 100000000, ROOT2 = 141421356;  //@ eight
const int MOVES[][2] = {
    {-1, 0},  //@ four eight king
    {0, -1},  //@ four eight king
    {0, 1},  //@ four eight king
    {1, 0},  //@ four eight king
    {-1, -1},  //@ eight king
    {-1, 1},  //@ eight king
    {1, -1},  //@ eight king
    {1, 1},  //@ eight king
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

  ll cheapest = INF;
  for (auto& row : cost)
    for (ll w : row)
      if (w >= 0) cheapest = min(cheapest, w);
  auto h = [&](int r, int c) {
    ll a = max(abs(r - gr), abs(c - gc));
    ll b = min(abs(r - gr), abs(c - gc));  //@ four eight knight
    a += b;  //@ four
    a = ((a - b) * ONE) + (b * ROOT2);  //@ eight
    a = max((a + 1) / 2, (a + b + 2) / 3);  //@ knight
    return cheapest * a;
  };

  vector dist(n, vector<ll>(m, INF));
  priority_queue<T, vector<T>, greater<>> q;
  for (int i = 0; i < k; i++) {
    int r, c;
    cin >> r >> c;
    dist[r][c] = 0;
    q.emplace(h(r, c), r, c);  //@ start
  }
  ll answer = INF;
  while (!q.empty()) {
    auto [f, r, c] = q.top();  //@ pop
    q.pop();
    ll d = f - h(r, c);
    if (d > dist[r][c]) continue;  //@ stale
    if (P(r, c) == P(gr, gc)) {
      answer = d;
      break;
    }
    for (auto [dr, dc] : MOVES) {
      int y = r + dr, x = c + dc;
      if (y < 0 || y >= n || x < 0 || x >= m)
        continue;
      ll w = cost[y][x];
      if (w < 0) continue;  //@ wall
      if (cost[r][x] < 0 || cost[y][c] < 0)  //@ eight
        continue;  //@ eight corner
      w *= dr != 0 && dc != 0 ? ROOT2 : ONE;  //@ eight
      if (d + w < dist[y][x]) {  //@ keep
        dist[y][x] = d + w;  //@ improve
        q.emplace(d + w + h(y, x), y, x);
      }
    }
  }

  if (answer == INF) cout << "inf\n";  //@ done
  else cout << answer << '\n';
}
