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
  using Arcs = vector<pair<int, ll>>;
  vector adj(2, vector<Arcs>(n + 1));
  for (int i = 0; i < m; i++) {
    int u, v;
    ll w;
    cin >> u >> v >> w;
    adj[0][u].emplace_back(v, w);
    adj[1][v].emplace_back(u, w);
    adj[0][v].emplace_back(u, w);  //@ undirected
    adj[1][u].emplace_back(v, w);  //@ undirected
  }

  vector dist(2, vector<ll>(n + 1, INF));
  dist[0][s] = dist[1][t] = 0;
  ll best = s == t ? 0 : INF;
  priority_queue<P, vector<P>, greater<>> q[2];
  q[0].emplace(0, s), q[1].emplace(0, t);  //@ start
  while (!q[0].empty() && !q[1].empty()) {
    ll a = q[0].top().first;
    ll b = q[1].top().first;
    if (a + b >= best) break;  //@ stop
    int i = b < a ? 1 : 0;
    auto [d, u] = q[i].top();  //@ pop
    q[i].pop();
    if (d > dist[i][u]) continue;  //@ stale
    for (auto [v, w] : adj[i][u]) {
      if (d + w < dist[i][v]) {  //@ keep
        dist[i][v] = d + w;  //@ improve
        q[i].emplace(d + w, v);
      }
      if (dist[0][v] + dist[1][v] < best)
        best = dist[0][v] + dist[1][v];  //@ meet
    }
  }

  if (best == INF) cout << "inf\n";  //@ done
  else cout << best << '\n';
}
