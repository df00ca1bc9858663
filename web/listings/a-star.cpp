#include <functional>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
using ll = long long;
using P = pair<ll, int>;
const ll INF = 4e18;

int main() {
  int n, m, s, t;
  cin >> n >> m >> s >> t;
  vector<ll> h(n + 1);
  for (int v = 1; v <= n; v++) cin >> h[v];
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
  pq.emplace(h[s], s);  //@ start
  while (!pq.empty()) {
    auto [f, u] = pq.top();  //@ pop
    pq.pop();
    ll d = f - h[u];
    if (d > dist[u]) continue;  //@ stale
    if (u == t) break;
    for (auto [v, w] : adj[u]) {
      if (d + w < dist[v]) {  //@ keep
        dist[v] = d + w;  //@ improve
        pq.emplace(d + w + h[v], v);
      }
    }
  }

  if (dist[t] == INF) cout << "inf\n";  //@ done
  else cout << dist[t] << '\n';
}
