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

  static Queue<long[]> newHeap() {
    return new PriorityQueue<>(
        Arrays::compare);
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    int s = in.nextInt(), t = in.nextInt();
    long[] h = new long[n + 1];
    for (int v = 1; v <= n; v++)
      h[v] = in.nextLong();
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
    Queue<long[]> heap = newHeap();
    heap.add(new long[] {h[s], s});  //@ start
    while (!heap.isEmpty()) {
      long[] top = heap.poll();  //@ pop
      int u = (int) top[1];
      long d = top[0] - h[u];
      if (d > dist[u]) continue;  //@ stale
      if (u == t) break;
      for (Edge e : adj.get(u)) {
        if (d + e.w < dist[e.v]) {  //@ keep
          dist[e.v] = d + e.w;  //@ improve
          long f = d + e.w + h[e.v];
          heap.add(new long[] {f, e.v});
        }
      }
    }

    System.out.println(text(dist[t]));  //@ done
  }
}
