import java.util.*;

public class Main {
  static final long INF = Long.MAX_VALUE / 4;

  static class Edge {
    int v;
    long w;

    Edge(int v, long w) {
      this.v = v;
      this.w = w;
    }
  }

  static String text(long d) {
    return d == INF ? "inf" : "" + d;
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    int s = in.nextInt();
    var adj = new ArrayList<List<Edge>>();
    for (int v = 0; v <= n; v++)
      adj.add(new ArrayList<>());
    for (int i = 0; i < m; i++) {
      int u = in.nextInt(), v = in.nextInt();
      long w = in.nextLong();
      adj.get(u).add(new Edge(v, w));
      adj.get(v).add(new Edge(u, w));  //@ undirected
    }

    long[] dist = new long[n + 1];
    Arrays.fill(dist, INF);
    dist[s] = 0;
    var dq = new ArrayDeque<long[]>();
    dq.add(new long[] {0, s});  //@ start
    while (!dq.isEmpty()) {
      long[] top = dq.pollFirst();  //@ pop
      int u = (int) top[1];
      long d = top[0];
      if (d > dist[u]) continue;  //@ stale
      for (Edge e : adj.get(u)) {
        if (d + e.w >= dist[e.v]) continue;  //@ keep
        dist[e.v] = d + e.w;
        long[] next = {d + e.w, e.v};
        if (e.w == 0) dq.addFirst(next);  //@ push-front
        else dq.addLast(next);  //@ push-back
      }
    }

    for (int v = 1; v <= n; v++)  //@ done
      System.out.println(text(dist[v]));
  }
}
