// Right solutions in the styles that public ones are written in.

export const STYLES = [
  {
    lesson: "terrain",
    name: "groups and a parent array",
    code: `import java.util.*;

class Solution {
  static int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};
  static int[][] group;
  static int[] parent;
  static int n;

  static class Edge implements Comparable<Edge> {
    int from, to, cost;

    Edge(int from, int to, int cost) {
      this.from = from;
      this.to = to;
      this.cost = cost;
    }

    @Override
    public int compareTo(Edge other) {
      return cost - other.cost;
    }
  }

  public int solution(int[][] land, int height) {
    n = land.length;
    group = new int[n][n];
    int count = 0;
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        if (group[i][j] == 0) bfs(land, height, i, j, ++count);
      }
    }
    PriorityQueue<Edge> edges = new PriorityQueue<>();
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        for (int d = 1; d < 4; d += 2) {
          int x = i + dx[d], y = j + dy[d];
          if (x == n || y == n || group[x][y] == group[i][j]) continue;
          edges.offer(new Edge(group[i][j], group[x][y], Math.abs(land[x][y] - land[i][j])));
        }
      }
    }
    parent = new int[count + 1];
    for (int i = 1; i <= count; i++) parent[i] = i;
    int answer = 0;
    while (!edges.isEmpty()) {
      Edge edge = edges.poll();
      int a = find(edge.from), b = find(edge.to);
      if (a == b) continue;
      parent[b] = a;
      answer += edge.cost;
    }
    return answer;
  }

  static void bfs(int[][] land, int height, int i, int j, int number) {
    Queue<int[]> queue = new LinkedList<>();
    queue.add(new int[] {i, j});
    group[i][j] = number;
    while (!queue.isEmpty()) {
      int[] now = queue.poll();
      for (int d = 0; d < 4; d++) {
        int x = now[0] + dx[d], y = now[1] + dy[d];
        if (x < 0 || y < 0 || x >= n || y >= n || group[x][y] != 0) continue;
        if (Math.abs(land[x][y] - land[now[0]][now[1]]) > height) continue;
        group[x][y] = number;
        queue.add(new int[] {x, y});
      }
    }
  }

  static int find(int x) {
    if (parent[x] == x) return x;
    return parent[x] = find(parent[x]);
  }
}
`,
  },
  {
    lesson: "terrain",
    name: "recursive flood and a heap of nodes",
    code: `import java.util.*;

class Solution {
  class Node {
    int r, c, cost;

    Node(int r, int c, int cost) {
      this.r = r;
      this.c = c;
      this.cost = cost;
    }
  }

  int[][] moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  boolean[][] visited = new boolean[301][301];
  PriorityQueue<Node> ladders = new PriorityQueue<>((a, b) -> a.cost - b.cost);

  public int solution(int[][] land, int height) {
    int answer = 0;
    ladders.add(new Node(0, 0, 0));
    while (!ladders.isEmpty()) {
      Node node = ladders.poll();
      if (visited[node.r][node.c]) continue;
      answer += node.cost;
      flood(land, height, node.r, node.c);
    }
    return answer;
  }

  void flood(int[][] land, int height, int r, int c) {
    visited[r][c] = true;
    for (int[] move : moves) {
      int nr = r + move[0], nc = c + move[1];
      if (nr < 0 || nc < 0 || nr >= land.length || nc >= land.length || visited[nr][nc]) continue;
      int gap = Math.abs(land[nr][nc] - land[r][c]);
      if (gap <= height) flood(land, height, nr, nc);
      else ladders.add(new Node(nr, nc, gap));
    }
  }
}
`,
  },
  {
    lesson: "tiles",
    name: "a map from letters to places",
    code: `import java.awt.Point;
import java.util.*;

class Solution {
  static char[][] map;

  public String solution(int m, int n, String[] board) {
    map = new char[m][];
    TreeMap<Character, List<Point>> places = new TreeMap<>();
    for (int i = 0; i < m; i++) {
      map[i] = board[i].toCharArray();
      for (int j = 0; j < n; j++) {
        char tile = map[i][j];
        if (tile == '.' || tile == '*') continue;
        places.computeIfAbsent(tile, key -> new ArrayList<>()).add(new Point(i, j));
      }
    }
    StringBuilder answer = new StringBuilder();
    next:
    while (!places.isEmpty()) {
      for (Map.Entry<Character, List<Point>> entry : places.entrySet()) {
        char tile = entry.getKey();
        Point a = entry.getValue().get(0), b = entry.getValue().get(1);
        if (isClear(tile, a.x, a.y, a.x, b.y) && isClear(tile, a.x, b.y, b.x, b.y)
            || isClear(tile, a.x, a.y, b.x, a.y) && isClear(tile, b.x, a.y, b.x, b.y)) {
          map[a.x][a.y] = map[b.x][b.y] = '.';
          answer.append(tile);
          places.remove(tile);
          continue next;
        }
      }
      return "IMPOSSIBLE";
    }
    return answer.toString();
  }

  static boolean isClear(char tile, int x1, int y1, int x2, int y2) {
    for (int x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) {
      for (int y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
        if (map[x][y] != '.' && map[x][y] != tile) return false;
      }
    }
    return true;
  }
}
`,
  },
  {
    lesson: "tiles",
    name: "a search with a deque",
    code: `import java.util.*;

class Solution {
  final int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

  public String solution(int m, int n, String[] board) {
    char[][] grid = Arrays.stream(board).map(String::toCharArray).toArray(char[][]::new);
    HashMap<Character, int[]> starts = new HashMap<>();
    for (int r = 0; r < m; r++)
      for (int c = 0; c < n; c++)
        if (Character.isLetter(grid[r][c])) starts.putIfAbsent(grid[r][c], new int[] {r, c});
    List<Character> letters = new ArrayList<>(starts.keySet());
    Collections.sort(letters);
    String answer = "";
    for (int i = 0; i < letters.size(); i++) {
      if (!remove(grid, starts.get(letters.get(i)))) continue;
      answer += letters.remove(i);
      i = -1;
    }
    return letters.isEmpty() ? answer : "IMPOSSIBLE";
  }

  boolean remove(char[][] grid, int[] start) {
    Deque<int[]> queue = new ArrayDeque<>();
    for (int d = 0; d < 4; d++) queue.add(new int[] {start[0], start[1], d, 0});
    while (!queue.isEmpty()) {
      int[] now = queue.poll();
      int r = now[0] + dr[now[2]], c = now[1] + dc[now[2]];
      if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length) continue;
      if (grid[r][c] == grid[start[0]][start[1]]) {
        grid[r][c] = grid[start[0]][start[1]] = '.';
        return true;
      }
      if (grid[r][c] != '.') continue;
      queue.add(new int[] {r, c, now[2], now[3]});
      if (now[3] == 1) continue;
      queue.add(new int[] {r, c, (now[2] + 1) % 4, 1});
      queue.add(new int[] {r, c, (now[2] + 3) % 4, 1});
    }
    return false;
  }
}
`,
  },
  {
    lesson: "photo",
    name: "visited and a static count",
    code: `class Solution {
  static char[] friends = {'A', 'C', 'F', 'J', 'M', 'N', 'R', 'T'};
  static boolean[] visited;
  static char[] line;
  static int answer;

  public int solution(int n, String[] data) {
    answer = 0;
    visited = new boolean[8];
    line = new char[8];
    dfs(0, data);
    return answer;
  }

  static void dfs(int depth, String[] data) {
    if (depth == 8) {
      if (check(new String(line), data)) {
        answer++;
      }
      return;
    }
    for (int i = 0; i < 8; i++) {
      if (!visited[i]) {
        visited[i] = true;
        line[depth] = friends[i];
        dfs(depth + 1, data);
        visited[i] = false;
      }
    }
  }

  static boolean check(String order, String[] data) {
    for (String rule : data) {
      int gap = Math.abs(order.indexOf(rule.charAt(0)) - order.indexOf(rule.charAt(2))) - 1;
      int wanted = rule.charAt(4) - '0';
      switch (rule.charAt(3)) {
        case '=':
          if (gap != wanted) return false;
          break;
        case '<':
          if (gap >= wanted) return false;
          break;
        default:
          if (gap <= wanted) return false;
      }
    }
    return true;
  }
}
`,
  },
  {
    lesson: "photo",
    name: "swaps and a stream",
    code: `import java.util.*;

class Solution {
  public int solution(int n, String[] data) {
    List<Character> row = new ArrayList<>(List.of('A', 'C', 'F', 'J', 'M', 'N', 'R', 'T'));
    return count(row, 0, data);
  }

  private int count(List<Character> row, int seat, String[] data) {
    if (seat == row.size()) {
      boolean isGood = Arrays.stream(data).allMatch(rule -> {
        int between = Math.abs(row.indexOf(rule.charAt(0)) - row.indexOf(rule.charAt(2))) - 1;
        return Integer.compare(between, rule.charAt(4) - '0') == rule.charAt(3) - '=';
      });
      return isGood ? 1 : 0;
    }
    int total = 0;
    for (int i = seat; i < row.size(); i++) {
      Collections.swap(row, seat, i);
      total += count(row, seat + 1, data);
      Collections.swap(row, seat, i);
    }
    return total;
  }
}
`,
  },
];
