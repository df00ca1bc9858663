#include <iostream>
#include <queue>
#include <vector>
using namespace std;
using ll = long long;
const ll INF = 4e18;

vector<vector<pair<int, ll>>> adj;
vector<ll> dist;

void sink(int x) {
  if (dist[x] == -INF) return;
  dist[x] = -INF;  //@ spread
  for (auto [y, w] : adj[x]) sink(y);
}

int main() {
  int n, m, s;
  cin >> n >> m >> s;
  adj.resize(n + 1);
  for (int i = 0; i < m; i++) {
    int u, v;
    ll w;
    cin >> u >> v >> w;
    adj[u].emplace_back(v, w);
    adj[v].emplace_back(u, w);  //@ undirected
  }

  dist.assign(n + 1, INF);
  vector<int> hops(n + 1);
  vector<bool> waiting(n + 1);
  dist[s] = 0;
  queue<int> q;
  q.push(s);  //@ start
  while (!q.empty()) {
    int u = q.front();  //@ pop
    q.pop();
    waiting[u] = false;
    for (auto [v, w] : adj[u]) {
      if (dist[u] == -INF) break;
      if (dist[u] + w >= dist[v]) continue;  //@ keep
      dist[v] = dist[u] + w;  //@ lower
      hops[v] = hops[u] + 1;
      if (!waiting[v]) q.push(v);  //@ improve
      waiting[v] = true;
      if (hops[v] >= n) sink(v);  //@ too-long
    }
  }

  for (int v = 1; v <= n; v++) {  //@ done
    if (dist[v] == INF) cout << "inf\n";
    else if (dist[v] == -INF) cout << "-inf\n";
    else cout << dist[v] << '\n';
  }
}
