#include <deque>
#include <iostream>
#include <vector>
using namespace std;
using ll = long long;
const ll INF = 4e18;

int main() {
  int n, m, s;
  cin >> n >> m >> s;
  vector<vector<pair<int, ll>>> adj(n + 1);
  for (int i = 0; i < m; i++) {
    int u, v;
    ll w;
    cin >> u >> v >> w;
    adj[u].emplace_back(v, w);
    adj[v].emplace_back(u, w);  //@ undirected
  }

  vector<ll> dist(n + 1, INF);
  dist[s] = 0;
  deque<pair<ll, int>> dq;
  dq.emplace_back(0, s);  //@ start
  while (!dq.empty()) {
    auto [d, u] = dq.front();  //@ pop
    dq.pop_front();
    if (d > dist[u]) continue;  //@ stale
    for (auto [v, w] : adj[u]) {
      if (d + w >= dist[v]) continue;  //@ keep
      dist[v] = d + w;
      if (w == 0) dq.emplace_front(d, v);  //@ push-front
      else dq.emplace_back(d + w, v);  //@ push-back
    }
  }

  for (int v = 1; v <= n; v++) {  //@ done
    if (dist[v] == INF) cout << "inf\n";
    else cout << dist[v] << '\n';
  }
}
