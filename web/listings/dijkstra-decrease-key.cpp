#include <iostream>
#include <utility>
#include <vector>
using namespace std;
using ll = long long;
const ll INF = 4e18;

vector<ll> dist;
vector<int> heap, at;

bool before(int i, int j) {
  int u = heap[i], v = heap[j];
  return pair(dist[u], u) < pair(dist[v], v);
}

void trade(int i, int j) {
  swap(heap[i], heap[j]);
  at[heap[i]] = i;
  at[heap[j]] = j;
}

void sift_up(int i) {
  for (; i > 1 && before(i, i / 2); i /= 2)
    trade(i, i / 2);
}

void sift_down(int i, int size) {
  while (2 * i <= size) {
    int j = 2 * i;
    if (j < size && before(j + 1, j)) j++;
    if (before(i, j)) break;
    trade(i, j);
    i = j;
  }
}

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

  dist.assign(n + 1, INF);
  for (int v = 0; v <= n; v++) at.push_back(v);
  heap = at;
  dist[s] = 0;
  sift_up(at[s]);  //@ start
  for (int size = n; size > 0;) {
    if (dist[heap[1]] == INF) break;  //@ rest
    int u = heap[1];  //@ pop
    trade(1, size--);
    sift_down(1, size);
    for (auto [v, w] : adj[u]) {
      if (dist[u] + w < dist[v]) {  //@ keep
        dist[v] = dist[u] + w;
        sift_up(at[v]);  //@ improve
      }
    }
  }

  for (int v = 1; v <= n; v++) {  //@ done
    if (dist[v] == INF) cout << "inf\n";
    else cout << dist[v] << '\n';
  }
}
