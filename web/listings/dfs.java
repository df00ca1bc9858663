import java.util.*;

public class Main {
  static List<List<Integer>> adj;
  static int[] found, finished;
  static int clock = 0;

  static void visit(int u) {
    found[u] = ++clock;
    for (int v : adj.get(u)) {
      if (found[v] > 0) continue;  //@ visited
      visit(v);  //@ descend
    }
    finished[u] = ++clock;  //@ back stack-empty
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    int s = in.nextInt();
    adj = new ArrayList<>();
    for (int v = 0; v <= n; v++)
      adj.add(new ArrayList<>());
    for (int i = 0; i < m; i++) {
      int u = in.nextInt(), v = in.nextInt();
      in.nextLong();
      adj.get(u).add(v);
      adj.get(v).add(u);  //@ undirected
    }

    found = new int[n + 1];
    finished = new int[n + 1];
    for (int i = 0; i <= n; i++) {
      int root = i == 0 ? s : i;
      if (found[root] == 0) visit(root);  //@ start
    }

    for (int v = 1; v <= n; v++) {  //@ done
      System.out.print(found[v] + " ");
      System.out.println(finished[v]);
    }
  }
}
