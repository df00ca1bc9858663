import java.util.*;

public class Main {
  static final long INF = Long.MAX_VALUE / 4;
  static List<List<Edge>> adj;
  static long[] dist;

  static class Edge {
    int v;
    long w;

    Edge(int v, long w) {
      this.v = v;
      this.w = w;
    }
  }

  static String text(long d) {
    if (d == -INF) return "-inf";
    return d == INF ? "inf" : "" + d;
  }

  static void sink(int x) {
    if (dist[x] == -INF) return;
    dist[x] = -INF;  //@ spread
    for (Edge e : adj.get(x)) sink(e.v);
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    int s = in.nextInt();
    adj = new ArrayList<>();
    for (int v = 0; v <= n; v++)
      adj.add(new ArrayList<>());
    for (int i = 0; i < m; i++) {
      int u = in.nextInt(), v = in.nextInt();
      long w = in.nextLong();
      adj.get(u).add(new Edge(v, w));
      adj.get(v).add(new Edge(u, w));  //@ undirected
    }

    dist = new long[n + 1];
    Arrays.fill(dist, INF);
    int[] hops = new int[n + 1];
    boolean[] waiting = new boolean[n + 1];
    dist[s] = 0;
    var queue = new ArrayDeque<Integer>();
    queue.add(s);  //@ start
    while (!queue.isEmpty()) {
      int u = queue.poll();  //@ pop
      waiting[u] = false;
      for (Edge e : adj.get(u)) {
        if (dist[u] == -INF) break;
        long offer = dist[u] + e.w;
        if (offer >= dist[e.v]) continue;  //@ keep
        dist[e.v] = offer;  //@ lower
        hops[e.v] = hops[u] + 1;
        if (!waiting[e.v]) queue.add(e.v);  //@ improve
        waiting[e.v] = true;
        if (hops[e.v] >= n) sink(e.v);  //@ too-long
      }
    }

    for (int v = 1; v <= n; v++)  //@ done
      System.out.println(text(dist[v]));
  }
}
