import java.util.*;

public class Main {
  static final int[][] MOVES = {
    {-1, 0, -1, -1}, {-1, 0, -1, 1},
    {0, 1, -1, 1}, {0, 1, 1, 1},
    {1, 0, 1, 1}, {1, 0, 1, -1},
    {0, -1, 1, -1}, {0, -1, -1, -1},
  };

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    int er = in.nextInt(), ec = in.nextInt();
    int kr = in.nextInt(), kc = in.nextInt();
    boolean[][] piece = new boolean[10][9];
    while (in.hasNext()) {
      in.next();
      piece[in.nextInt()][in.nextInt()] = true;
    }

    int[][] dist = new int[10][9];
    for (var row : dist) Arrays.fill(row, -1);
    dist[er][ec] = 0;
    var queue = new ArrayDeque<int[]>();
    queue.add(new int[] {er, ec});  //@ start
    while (!queue.isEmpty()) {
      int[] u = queue.poll();  //@ pop
      int r = u[0], c = u[1];
      if (r == kr && c == kc) break;
      for (int[] m : MOVES) {
        int y = r + m[0] + 2 * m[2];
        int x = c + m[1] + 2 * m[3];
        if (y < 0 || y > 9 || x < 0 || x > 8)
          continue;  //@ off-board
        boolean hit = piece[y][x];
        for (int k = 1; k <= 2; k++) {
          int a = y - k * m[2];
          int b = x - k * m[3];
          hit |= piece[a][b];
          hit |= a == kr && b == kc;
        }
        if (hit) continue;  //@ blocked
        if (dist[y][x] != -1) continue;  //@ seen
        dist[y][x] = dist[r][c] + 1;  //@ discover
        queue.add(new int[] {y, x});
      }
    }

    System.out.println(dist[kr][kc]);  //@ done
  }
}
