import java.util.*;

public class Main {
  static final int[] DR = {-1, 0, 0, 1};
  static final int[] DC = {0, -1, 1, 0};

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    int n = in.nextInt(), shark = 0;
    int[] sea = new int[n * n];
    for (int u = 0; u < n * n; u++) {
      sea[u] = in.nextInt();
      if (sea[u] == 9) shark = u;
    }
    sea[shark] = 0;
    int size = 2, eaten = 0, seconds = 0;

    while (true) {
      int[] dist = new int[n * n];
      Arrays.fill(dist, -1);
      dist[shark] = 0;
      int best = n * n;
      var found = new TreeSet<Integer>();
      var queue = new ArrayDeque<Integer>();
      queue.add(shark);  //@ start
      while (!queue.isEmpty()) {
        int u = queue.poll();  //@ pop
        if (dist[u] > best) break;
        if (0 < sea[u] && sea[u] < size) {
          found.add(u);  //@ candidate
          best = dist[u];
        }
        if (!found.isEmpty()) continue;
        for (int i = 0; i < 4; i++) {
          int y = u / n + DR[i];
          int x = u % n + DC[i];
          if (y < 0 || y >= n) continue;
          if (x < 0 || x >= n) continue;
          int v = y * n + x;
          if (sea[v] > size) continue;  //@ too-big
          if (dist[v] != -1) continue;  //@ seen
          dist[v] = dist[u] + 1;  //@ discover
          queue.add(v);
        }
      }
      if (found.isEmpty()) break;
      shark = found.first();  //@ choose-only choose-top choose-left
      seconds += best;
      sea[shark] = 0;  //@ eat
      if (++eaten == size) {
        size++;  //@ grow
        eaten = 0;
      }
    }

    System.out.println(seconds);  //@ done
  }
}
