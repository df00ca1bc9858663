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
  for (int i = 0; i < m; i++) {
    int u, v;
    ll w;
    cin >> u >> v >> w;
    adj[u].emplace_back(v, w);
    adj[v].emplace_back(u, w);  //@ undirected
  }

  vector<ll> dist(n + 1, INF);
  dist[s] = 0;
  queue<int> q;
  q.push(s);  //@ start
  while (!q.empty()) {
    int u = q.front();  //@ pop
    q.pop();
    for (auto [v, w] : adj[u]) {
      if (dist[v] != INF) continue;  //@ seen
      dist[v] = dist[u] + w;  //@ discover
      q.push(v);
    }
  }

  for (int v = 1; v <= n; v++) {  //@ done
    if (dist[v] == INF) cout << "inf\n";
    else cout << dist[v] << '\n';
  }
}
