import java.util.*;

public class Main {
  static final long INF = Long.MAX_VALUE / 4;
  static List<List<Edge>> adj;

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
    return d == INF ? "inf" : "" + d;
  }

  static Queue<long[]> newHeap() {
    return new PriorityQueue<>(
        Arrays::compare);
  }

  static boolean relax(long[] d, Edge e) {
    if (d[e.u] + e.w >= d[e.v]) return false;  //@ keep
    d[e.v] = d[e.u] + e.w;  //@ improve
    return true;
  }

  static long[] dijkstra(int s) {
    long[] dist = new long[adj.size()];
    Arrays.fill(dist, INF);
    dist[s] = 0;
    Queue<long[]> heap = newHeap();
    heap.add(new long[] {0, s});  //@ source
    while (!heap.isEmpty()) {
      long[] top = heap.poll();  //@ pop
      int u = (int) top[1];
      long d = top[0];
      if (d > dist[u]) continue;  //@ stale
      for (Edge e : adj.get(u))
        if (relax(dist, e))
          heap.add(new long[] {d + e.w, e.v});
    }
    return dist;
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    var edges = new ArrayList<Edge>();
    for (int i = 0; i < m; i++) {
      int u = in.nextInt(), v = in.nextInt();
      long w = in.nextLong();
      edges.add(new Edge(u, v, w));
      edges.add(new Edge(v, u, w));  //@ undirected
    }

    long[] h = new long[n + 1];  //@ start
    boolean changed = false;
    for (int pass = 1; pass <= n; pass++) {  //@ pass extra-pass
      changed = false;
      for (Edge e : edges)
        changed |= relax(h, e);
      if (!changed) break;  //@ early-exit
    }
    if (changed) {  //@ cycle
      System.out.println("negative cycle");  //@ give-up
      return;
    }

    adj = new ArrayList<>();
    for (int v = 0; v <= n; v++)
      adj.add(new ArrayList<>());
    for (Edge e : edges) {
      e.w += h[e.u] - h[e.v];  //@ reweight
      adj.get(e.u).add(e);
    }
    var rows = new StringJoiner("\n");
    for (int s = 1; s <= n; s++) {
      long[] dist = dijkstra(s);
      var row = new StringJoiner(" ");
      for (int v = 1; v <= n; v++) {
        if (dist[v] != INF)
          dist[v] += h[v] - h[s];  //@ restore
        row.add(text(dist[v]));
      }
      rows.add(row.toString());
    }
    System.out.println(rows);  //@ done
  }
}
