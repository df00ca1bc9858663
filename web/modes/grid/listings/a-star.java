import java.util.*;

public class Main {
  static final long INF = Long.MAX_VALUE / 4;
  static final long ONE = 100000000;  //@ eight
  static final long ROOT2 = 141421356;  //@ eight
  static final int[][] MOVES = {
    {-1, 0}, {0, -1}, {0, 1}, {1, 0},  //@ four eight king
    {-1, -1}, {-1, 1}, {1, -1}, {1, 1},  //@ eight king
    {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},  //@ knight
    {1, -2}, {1, 2}, {2, -1}, {2, 1},  //@ knight
  };
  static int gr, gc;
  static long cheapest = INF;

  static String text(long d) {
    return d == INF ? "inf" : "" + d;
  }

  static Queue<long[]> newHeap() {
    return new PriorityQueue<>(
        Arrays::compare);
  }

  static long h(int r, int c) {
    int dr = Math.abs(r - gr);
    int dc = Math.abs(c - gc);
    long a = Math.max(dr, dc);
    long b = Math.min(dr, dc);  //@ four eight knight
    a += b;  //@ four
    a = (a - b) * ONE + b * ROOT2;  //@ eight
    b = (a + b + 2) / 3;  //@ knight
    a = Math.max((a + 1) / 2, b);  //@ knight
    return cheapest * a;
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    int k = in.nextInt();
    int[][] cost = new int[n][m];
    for (int[] row : cost)
      Arrays.setAll(row, c -> in.nextInt());
    gr = in.nextInt();
    gc = in.nextInt();
    for (int[] row : cost)
      for (int w : row)
        if (w >= 0 && w < cheapest)
          cheapest = w;

    long[][] dist = new long[n][m];
    for (var row : dist) Arrays.fill(row, INF);
    Queue<long[]> q = newHeap();
    for (int i = 0; i < k; i++) {
      int r = in.nextInt(), c = in.nextInt();
      dist[r][c] = 0;
      q.add(new long[] {h(r, c), r, c});  //@ start
    }
    long answer = INF;
    while (!q.isEmpty()) {
      long[] top = q.poll();  //@ pop
      int r = (int) top[1], c = (int) top[2];
      long d = top[0] - h(r, c);
      if (d > dist[r][c]) continue;  //@ stale
      if (r == gr && c == gc) {
        answer = d;
        break;
      }
      for (int[] move : MOVES) {
        int y = r + move[0], x = c + move[1];
        if (y < 0 || y >= n || x < 0 || x >= m)
          continue;
        long w = cost[y][x];
        if (w < 0) continue;  //@ wall
        if (cost[r][x] < 0 || cost[y][c] < 0)  //@ eight
          continue;  //@ eight corner
        w *= y != r && x != c ? ROOT2 : ONE;  //@ eight
        if (d + w < dist[y][x]) {  //@ keep
          dist[y][x] = d + w;  //@ improve
          long f = d + w + h(y, x);
          q.add(new long[] {f, y, x});
        }
      }
    }

    System.out.println(text(answer));  //@ done
  }
}
