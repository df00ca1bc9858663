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
    var out = new ArrayList<List<Edge>>();
    var into = new ArrayList<List<Edge>>();
    for (int v = 0; v <= n; v++) {
      out.add(new ArrayList<>());
      into.add(new ArrayList<>());
    }
    for (int i = 0; i < m; i++) {
      int u = in.nextInt(), v = in.nextInt();
      long w = in.nextLong();
      out.get(u).add(new Edge(v, w));
      into.get(v).add(new Edge(u, w));
      out.get(v).add(new Edge(u, w));  //@ undirected
      into.get(u).add(new Edge(v, w));  //@ undirected
    }

    long[][] dist = new long[2][n + 1];
    for (var row : dist) Arrays.fill(row, INF);
    dist[0][s] = dist[1][t] = 0;
    long best = s == t ? 0 : INF;
    Queue<long[]> p = newHeap(), q = newHeap();
    p.add(new long[] {0, s});  //@ start
    q.add(new long[] {0, t});
    while (!p.isEmpty() && !q.isEmpty()) {
      long a = p.peek()[0], b = q.peek()[0];
      if (a + b >= best) break;  //@ stop
      int i = b < a ? 1 : 0;
      var heap = i == 0 ? p : q;
      var adj = i == 0 ? out : into;
      long[] top = heap.poll();  //@ pop
      int u = (int) top[1];
      long d = top[0];
      if (d > dist[i][u]) continue;  //@ stale
      for (Edge e : adj.get(u)) {
        int v = e.v;
        if (d + e.w < dist[i][v]) {  //@ keep
          dist[i][v] = d + e.w;  //@ improve
          heap.add(new long[] {d + e.w, v});
        }
        if (dist[0][v] + dist[1][v] < best)
          best = dist[0][v] + dist[1][v];  //@ meet
      }
    }

    System.out.println(text(best));  //@ done
  }
}
