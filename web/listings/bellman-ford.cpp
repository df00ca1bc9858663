#include <iostream>
#include <tuple>
#include <vector>
using namespace std;
using ll = long long;
const ll INF = 4e18;

int main() {
  int n, m, s;
  cin >> n >> m >> s;
  vector<tuple<int, int, ll>> edges;
  for (int i = 0; i < m; i++) {
    int u, v;
    ll w;
    cin >> u >> v >> w;
    edges.emplace_back(u, v, w);
    edges.emplace_back(v, u, w);  //@ undirected
  }

  vector<ll> dist(n + 1, INF);
  vector<int> changed;
  dist[s] = 0;  //@ start
  for (int pass = 1; pass <= n; pass++) {  //@ pass extra-pass
    changed.clear();
    for (auto [u, v, w] : edges) {
      if (dist[u] == INF) continue;  //@ unreached
      if (dist[u] + w < dist[v]) {  //@ keep
        dist[v] = dist[u] + w;  //@ improve
        changed.push_back(v);
      }
    }
    if (changed.empty()) break;  //@ early-exit
  }

  while (!changed.empty()) {  //@ cycle
    int x = changed.back();
    changed.pop_back();
    if (dist[x] == -INF) continue;
    dist[x] = -INF;  //@ spread
    for (auto [u, v, w] : edges)
      if (u == x) changed.push_back(v);
  }

  for (int v = 1; v <= n; v++) {  //@ done
    if (dist[v] == INF) cout << "inf\n";
    else if (dist[v] == -INF) cout << "-inf\n";
    else cout << dist[v] << '\n';
  }
}
