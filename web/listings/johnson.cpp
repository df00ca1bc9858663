#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;
using ll = long long;
using P = pair<ll, int>;
const ll INF = 4e18;

vector<vector<pair<int, ll>>> adj;

bool relax(vector<ll>& d, int u, int v, ll w) {
  if (d[u] + w >= d[v]) return false;  //@ keep
  d[v] = d[u] + w;  //@ improve
  return true;
}

vector<ll> dijkstra(int s) {
  vector<ll> dist(adj.size(), INF);
  dist[s] = 0;
  priority_queue<P, vector<P>, greater<>> pq;
  pq.emplace(0, s);  //@ source
  while (!pq.empty()) {
    auto [d, u] = pq.top();  //@ pop
    pq.pop();
    if (d > dist[u]) continue;  //@ stale
    for (auto [v, w] : adj[u])
      if (relax(dist, u, v, w))
        pq.emplace(dist[v], v);
  }
  return dist;
}

int main() {
  int n, m;
  cin >> n >> m;
  vector<tuple<int, int, ll>> edges;
  for (int i = 0; i < m; i++) {
    int u, v;
    ll w;
    cin >> u >> v >> w;
    edges.emplace_back(u, v, w);
    edges.emplace_back(v, u, w);  //@ undirected
  }

  vector<ll> h(n + 1, 0);  //@ start
  bool changed = false;
  for (int pass = 1; pass <= n; pass++) {  //@ pass extra-pass
    changed = false;
    for (auto [u, v, w] : edges)
      if (relax(h, u, v, w)) changed = true;
    if (!changed) break;  //@ early-exit
  }
  if (changed) {  //@ cycle
    cout << "negative cycle\n";  //@ give-up
    return 0;
  }

  adj.resize(n + 1);
  for (auto [u, v, w] : edges)
    adj[u].emplace_back(v, w + h[u] - h[v]);  //@ reweight
  for (int s = 1; s <= n; s++) {
    vector<ll> dist = dijkstra(s);
    for (int v = 1; v <= n; v++) {
      if (dist[v] == INF) cout << "inf";
      else cout << dist[v] - h[s] + h[v];  //@ restore
      cout << (v < n ? ' ' : '\n');
    }
  }
}  //@ done
