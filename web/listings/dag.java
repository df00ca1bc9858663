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
    int[] entering = new int[n + 1];
    for (int i = 0; i < m; i++) {
      int u = in.nextInt(), v = in.nextInt();
      long w = in.nextLong();
      adj.get(u).add(new Edge(v, w));
      entering[v]++;
    }

    long[] dist = new long[n + 1];
    Arrays.fill(dist, INF);
    dist[s] = 0;  //@ start
    var ready = new ArrayDeque<Integer>();
    for (int v = 1; v <= n; v++)
      if (entering[v] == 0) ready.add(v);
    var order = new ArrayList<Integer>();
    while (!ready.isEmpty()) {
      int u = ready.poll();
      order.add(u);  //@ order
      for (Edge e : adj.get(u))
        if (--entering[e.v] == 0)
          ready.add(e.v);
    }

    for (int u : order) {  //@ pop
      if (dist[u] == INF) continue;
      for (Edge e : adj.get(u))
        if (dist[u] + e.w < dist[e.v])  //@ keep
          dist[e.v] = dist[u] + e.w;  //@ improve
    }

    for (int v = 1; v <= n; v++)  //@ done
      System.out.println(text(dist[v]));
  }
}
