#include <iostream>
#include <queue>
#include <vector>
using namespace std;
using ll = long long;
const ll INF = 4e18;

int main() {
  int n, m, s;
  cin >> n >> m >> s;
  vector<vector<pair<int, ll>>> adj(n + 1);
  vector<int> entering(n + 1);
  for (int i = 0; i < m; i++) {
    int u, v;
    ll w;
    cin >> u >> v >> w;
    adj[u].emplace_back(v, w);
    entering[v]++;
  }

  vector<ll> dist(n + 1, INF);
  dist[s] = 0;  //@ start
  queue<int> ready;
  for (int v = 1; v <= n; v++)
    if (entering[v] == 0) ready.push(v);
  vector<int> order;
  for (; !ready.empty(); ready.pop()) {
    order.push_back(ready.front());  //@ order
    for (auto [v, w] : adj[ready.front()])
      if (--entering[v] == 0) ready.push(v);
  }

  for (int u : order) {  //@ pop
    if (dist[u] == INF) continue;
    for (auto [v, w] : adj[u])
      if (dist[u] + w < dist[v])  //@ keep
        dist[v] = dist[u] + w;  //@ improve
  }

  for (int v = 1; v <= n; v++) {  //@ done
    if (dist[v] == INF) cout << "inf\n";
    else cout << dist[v] << '\n';
  }
}
