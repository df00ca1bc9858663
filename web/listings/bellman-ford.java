import java.util.*;

public class Main {
  static final long INF = Long.MAX_VALUE / 4;

  static class Edge {
    int u, v;
    long w;

    Edge(int u, int v, long w) {
      this.u = u;
      this.v = v;
      this.w = w;
    }
  }

  static String text(long d) {
    if (d == -INF) return "-inf";
    return d == INF ? "inf" : "" + d;
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    int s = in.nextInt();
    var edges = new ArrayList<Edge>();
    for (int i = 0; i < m; i++) {
      int u = in.nextInt(), v = in.nextInt();
      long w = in.nextLong();
      edges.add(new Edge(u, v, w));
      edges.add(new Edge(v, u, w));  //@ undirected
    }

    long[] dist = new long[n + 1];
    Arrays.fill(dist, INF);
    var changed = new ArrayDeque<Integer>();
    dist[s] = 0;  //@ start
    for (int pass = 1; pass <= n; pass++) {  //@ pass extra-pass
      changed.clear();
      for (Edge e : edges) {
        if (dist[e.u] == INF) continue;  //@ unreached
        if (dist[e.u] + e.w < dist[e.v]) {  //@ keep
          dist[e.v] = dist[e.u] + e.w;  //@ improve
          changed.push(e.v);
        }
      }
      if (changed.isEmpty()) break;  //@ early-exit
    }

    while (!changed.isEmpty()) {  //@ cycle
      int x = changed.pop();
      if (dist[x] == -INF) continue;
      dist[x] = -INF;  //@ spread
      for (Edge e : edges)
        if (e.u == x) changed.push(e.v);
    }

    for (int v = 1; v <= n; v++)  //@ done
      System.out.println(text(dist[v]));
  }
}
