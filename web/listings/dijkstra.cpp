#include <functional>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
using ll = long long;
using P = pair<ll, int>;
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
  priority_queue<P, vector<P>, greater<>> pq;
  pq.emplace(0, s);  //@ start
  while (!pq.empty()) {
    auto [d, u] = pq.top();  //@ pop
    pq.pop();
    if (d > dist[u]) continue;  //@ stale
    for (auto [v, w] : adj[u]) {
      if (d + w < dist[v]) {  //@ keep
        dist[v] = d + w;  //@ improve
        pq.emplace(d + w, v);
      }
    }
  }

  for (int v = 1; v <= n; v++) {  //@ done
    if (dist[v] == INF) cout << "inf\n";
    else cout << dist[v] << '\n';
  }
}
