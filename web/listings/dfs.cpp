#include <iostream>
#include <vector>
using namespace std;
using ll = long long;

vector<vector<int>> adj;
vector<int> found, finished;
int now = 0;

void visit(int u) {
  found[u] = ++now;
  for (int v : adj[u]) {
    if (found[v] > 0) continue;  //@ visited
    visit(v);  //@ descend
  }
  finished[u] = ++now;  //@ back stack-empty
}

int main() {
  int n, m, s;
  cin >> n >> m >> s;
  adj.resize(n + 1);
  for (int i = 0; i < m; i++) {
    int u, v;
    ll w;
    cin >> u >> v >> w;
    adj[u].push_back(v);
    adj[v].push_back(u);  //@ undirected
  }

  found.resize(n + 1);
  finished.resize(n + 1);
  for (int i = 0; i <= n; i++) {
    int root = i == 0 ? s : i;
    if (found[root] == 0) visit(root);  //@ start
  }

  for (int v = 1; v <= n; v++) {  //@ done
    cout << found[v] << ' ';
    cout << finished[v] << '\n';
  }
}
