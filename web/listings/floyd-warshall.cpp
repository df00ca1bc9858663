#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
using ll = long long;
const ll INF = 4e18;

int main() {
  int n, m;
  cin >> n >> m;
  vector d(n + 1, vector<ll>(n + 1, INF));
  for (int v = 1; v <= n; v++) d[v][v] = 0;
  for (int i = 0; i < m; i++) {  //@ start
    int u, v;
    ll w;
    cin >> u >> v >> w;
    d[u][v] = min(d[u][v], w);
    d[v][u] = min(d[v][u], w);  //@ undirected
  }

  for (int k = 1; k <= n; k++) {  //@ pivot
    for (int i = 1; i <= n; i++) {
      if (i == k || d[i][k] == INF) continue;
      for (int j = 1; j <= n; j++) {
        if (j == k || d[k][j] == INF) continue;
        ll via = d[i][k] + d[k][j];
        if (via < d[i][j])  //@ keep
          d[i][j] = max(via, -INF);  //@ improve
      }
    }
  }

  for (int k = 1; k <= n; k++) {
    if (d[k][k] >= 0) continue;
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= n; j++)
        if (max(d[i][k], d[k][j]) < INF)
          d[i][j] = -INF;  //@ spread
  }

  for (int i = 1; i <= n; i++) {  //@ done
    for (int j = 1; j <= n; j++) {
      if (d[i][j] == INF) cout << "inf";
      else if (d[i][j] == -INF) cout << "-inf";
      else cout << d[i][j];
      cout << (j < n ? ' ' : '\n');
    }
  }
}
