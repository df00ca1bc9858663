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
    var queue = new ArrayDeque<Integer>();
    queue.add(s);  //@ start
    while (!queue.isEmpty()) {
      int u = queue.poll();  //@ pop
      for (Edge e : adj.get(u)) {
        if (dist[e.v] != INF) continue;  //@ seen
        dist[e.v] = dist[u] + e.w;  //@ discover
        queue.add(e.v);
      }
    }

    for (int v = 1; v <= n; v++)  //@ done
      System.out.println(text(dist[v]));
  }
}
