import java.util.*;

public class Main {
  static final long INF = Long.MAX_VALUE / 4;

  static String text(long d) {
    if (d == -INF) return "-inf";
    return d == INF ? "inf" : "" + d;
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    long[][] d = new long[n + 1][n + 1];
    for (int v = 1; v <= n; v++) {
      Arrays.fill(d[v], INF);
      d[v][v] = 0;
    }
    for (int i = 0; i < m; i++) {  //@ start
      int u = in.nextInt(), v = in.nextInt();
      long w = in.nextLong();
      d[u][v] = Math.min(d[u][v], w);
      d[v][u] = Math.min(d[v][u], w);  //@ undirected
    }

    for (int k = 1; k <= n; k++) {  //@ pivot
      for (int i = 1; i <= n; i++) {
        if (i == k || d[i][k] == INF) continue;
        for (int j = 1; j <= n; j++) {
          if (j == k || d[k][j] == INF)
            continue;
          long via = d[i][k] + d[k][j];
          if (via < d[i][j])  //@ keep
            d[i][j] = Math.max(via, -INF);  //@ improve
        }
      }
    }

    for (int k = 1; k <= n; k++) {
      if (d[k][k] >= 0) continue;
      for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
          if (d[i][k] < INF && d[k][j] < INF)
            d[i][j] = -INF;  //@ spread
    }

    for (int i = 1; i <= n; i++) {  //@ done
      var row = new StringJoiner(" ");
      for (int j = 1; j <= n; j++)
        row.add(text(d[i][j]));
      System.out.println(row);
    }
  }
}
