import java.util.*;

public class Main {
  static final long INF = Long.MAX_VALUE / 4;
  static long[] dist;
  static int[] heap, at;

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

  static boolean less(int i, int j) {
    int u = heap[i], v = heap[j];
    if (dist[u] == dist[v]) return u < v;
    return dist[u] < dist[v];
  }

  static void swap(int i, int j) {
    int u = heap[i], v = heap[j];
    heap[i] = v;
    heap[j] = u;
    at[v] = i;
    at[u] = j;
  }

  static void siftUp(int i) {
    for (; i > 1 && less(i, i / 2); i /= 2)
      swap(i, i / 2);
  }

  static void siftDown(int i, int size) {
    while (2 * i <= size) {
      int j = 2 * i;
      if (j < size && less(j + 1, j)) j++;
      if (less(i, j)) break;
      swap(i, j);
      i = j;
    }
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

    dist = new long[n + 1];
    Arrays.fill(dist, INF);
    heap = new int[n + 1];
    Arrays.setAll(heap, v -> v);
    at = heap.clone();
    dist[s] = 0;
    siftUp(at[s]);  //@ start
    for (int size = n; size > 0;) {
      if (dist[heap[1]] == INF) break;  //@ rest
      int u = heap[1];  //@ pop
      swap(1, size--);
      siftDown(1, size);
      for (Edge e : adj.get(u)) {
        if (dist[u] + e.w < dist[e.v]) {  //@ keep
          dist[e.v] = dist[u] + e.w;
          siftUp(at[e.v]);  //@ improve
        }
      }
    }

    for (int v = 1; v <= n; v++)  //@ done
      System.out.println(text(dist[v]));
  }
}
