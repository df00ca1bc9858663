import java.util.*;

public class Main {
  static final long INF = Long.MAX_VALUE / 4;
  static final int[][] MOVES = {
    {-1, 0}, {0, -1}, {0, 1}, {1, 0},  //@ four king
    {-1, -1}, {-1, 1}, {1, -1}, {1, 1},  //@ king
    {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},  //@ knight
    {1, -2}, {1, 2}, {2, -1}, {2, 1},  //@ knight
  };

  static String text(long d) {
    return d == INF ? "inf" : "" + d;
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    int k = in.nextInt();
    int[][] cost = new int[n][m];
    for (int[] row : cost)
      Arrays.setAll(row, c -> in.nextInt());
    int gr = in.nextInt(), gc = in.nextInt();

    long[][] dist = new long[n][m];
    for (var row : dist) Arrays.fill(row, INF);
    var q = new ArrayDeque<int[]>();
    for (int i = 0; i < k; i++) {
      int r = in.nextInt(), c = in.nextInt();
      dist[r][c] = 0;
      q.add(new int[] {r, c});  //@ start
    }
    long answer = INF;
    while (!q.isEmpty()) {
      int[] u = q.poll();  //@ pop
      int r = u[0], c = u[1];
      long d = dist[r][c];
      if (r == gr && c == gc) {
        answer = d;
        break;
      }
      if (gr < 0) answer = d;
      for (int[] move : MOVES) {
        int y = r + move[0], x = c + move[1];
        if (y < 0 || y >= n || x < 0 || x >= m)
          continue;
        long w = cost[y][x];
        if (w < 0) continue;  //@ wall
        if (dist[y][x] != INF) continue;  //@ seen
        dist[y][x] = d + w;  //@ discover
        q.add(new int[] {y, x});
      }
    }

    System.out.println(text(answer));  //@ done
  }
}
