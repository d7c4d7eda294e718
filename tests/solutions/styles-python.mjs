// Right Python solutions, written in other styles than the listings.

const style = (lesson, name, code) => ({ lesson, name, code: code.trimStart() });

export const STYLES = [
  style(
    "terrain",
    "recursive flood with globals and a parent list",
    `
import sys
sys.setrecursionlimit(10 ** 6)
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
group = []
parent = []

def dfs(x, y, land, height, number):
    group[x][y] = number
    for i in range(4):
        nx, ny = x + dx[i], y + dy[i]
        if 0 <= nx < N and 0 <= ny < N and group[nx][ny] == 0:
            if abs(land[nx][ny] - land[x][y]) <= height:
                dfs(nx, ny, land, height, number)

def find(x):
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]

def solution(land, height):
    global N, group, parent
    N = len(land)
    group = [[0] * N for _ in range(N)]
    count = 0
    for i in range(N):
        for j in range(N):
            if group[i][j] == 0:
                count += 1
                dfs(i, j, land, height, count)
    edges = sorted((abs(land[i][j] - land[x][y]), group[i][j], group[x][y])
                   for i in range(N) for j in range(N)
                   for x, y in ((i + 1, j), (i, j + 1))
                   if x < N and y < N and group[i][j] != group[x][y])
    parent = [i for i in range(count + 1)]
    answer = 0
    for cost, a, b in edges:
        if find(a) != find(b):
            parent[find(a)] = find(b)
            answer += cost
    return answer
`,
  ),
  style(
    "terrain",
    "heap of cost, row and column",
    `
import heapq

def solution(land, height):
    n = len(land)
    visited = [[0] * n for _ in range(n)]
    q = [(0, 0, 0)]
    answer = 0
    while q:
        cost, r, c = heapq.heappop(q)
        if visited[r][c]: continue
        visited[r][c] = True
        answer += cost
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < n and 0 <= nc < n and not visited[nr][nc]:
                gap = abs(land[r][c] - land[nr][nc])
                heapq.heappush(q, (gap if gap > height else 0, nr, nc))
    return answer
`,
  ),
  style(
    "terrain",
    "deque, defaultdict and a class of sets",
    `
from collections import defaultdict, deque
from math import inf

class Sets:
    def __init__(self, size):
        self.parent = list(range(size))

    def find(self, x):
        while self.parent[x] != x:
            self.parent[x] = self.parent[self.parent[x]]
            x = self.parent[x]
        return x

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        self.parent[max(a, b)] = min(a, b)
        return a != b

def around(y, x, n):
    for ny, nx in [(y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)]:
        if 0 <= ny < n and 0 <= nx < n:
            yield ny, nx

def solution(land, height):
    n = len(land)
    area = [[-1 for _ in range(n)] for _ in range(n)]
    ladders = defaultdict(lambda: inf)
    label = 0
    for i in range(n):
        for j in range(n):
            if area[i][j] != -1:
                continue
            area[i][j] = label
            queue = deque([[i, j]])
            while queue:
                y, x = queue.popleft()
                for ny, nx in around(y, x, n):
                    gap = abs(land[y][x] - land[ny][nx])
                    if area[ny][nx] == -1 and gap <= height:
                        area[ny][nx] = label
                        queue.append([ny, nx])
                    elif area[ny][nx] not in (-1, label):
                        key = (area[ny][nx], label)
                        ladders[key] = min(ladders[key], gap)
            label += 1
    sets = Sets(label)
    ordered = sorted(ladders.items(), key=lambda item: item[1])
    return sum(cost for (a, b), cost in ordered if sets.union(a, b))
`,
  ),
  style(
    "terrain",
    "PriorityQueue of dataclasses and a set of cells",
    `
from dataclasses import dataclass
from queue import PriorityQueue

@dataclass(order=True)
class Step:
    cost: int
    row: int
    col: int

def solution(land, height):
    seen = set()
    steps = PriorityQueue()
    steps.put(Step(0, 0, 0))
    total = 0
    while not steps.empty():
        step = steps.get()
        if (step.row, step.col) in seen:
            continue
        seen.add((step.row, step.col))
        total += step.cost
        for dr, dc in zip((0, 0, 1, -1), (1, -1, 0, 0)):
            r, c = step.row + dr, step.col + dc
            if r in range(len(land)) and c in range(len(land)) and (r, c) not in seen:
                gap = abs(land[r][c] - land[step.row][step.col])
                steps.put(Step(gap * (gap > height), r, c))
    return total
`,
  ),
  style(
    "tiles",
    "map from letters to places",
    `
from collections import defaultdict

def solution(m, n, board):
    board = [list(row) for row in board]
    places = defaultdict(list)
    for i, row in enumerate(board):
        for j, tile in enumerate(row):
            if tile.isupper():
                places[tile].append((i, j))

    def clear(tile, y1, x1, y2, x2):
        return all(board[y][x] in (".", tile)
                   for y in range(min(y1, y2), max(y1, y2) + 1)
                   for x in range(min(x1, x2), max(x1, x2) + 1))

    answer = []
    while places:
        for tile in sorted(places):
            (y1, x1), (y2, x2) = places[tile]
            if any(clear(tile, y1, x1, y, x) and clear(tile, y, x, y2, x2) for y, x in ((y1, x2), (y2, x1))):
                board[y1][x1] = board[y2][x2] = "."
                answer.append(tile)
                del places[tile]
                break
        else:
            return "IMPOSSIBLE"
    return "".join(answer)
`,
  ),
  style(
    "tiles",
    "class with a search that counts turns",
    `
from collections import deque, namedtuple

State = namedtuple("State", "y x way turns")

class Solution:
    WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

    def connects(self, letter):
        y, x = self.where[letter][0]
        queue = deque(State(y, x, way, 0) for way in range(4))
        while queue:
            now = queue.popleft()
            y, x = now.y + self.WAYS[now.way][0], now.x + self.WAYS[now.way][1]
            if not (0 <= y < len(self.grid) and 0 <= x < len(self.grid[0])):
                continue
            if (y, x) == self.where[letter][1]:
                return True
            if self.grid[y][x] == ".":
                queue.append(State(y, x, now.way, now.turns))
                if now.turns == 0:
                    queue.extend(State(y, x, (now.way + by) % 4, 1) for by in (1, 3))
        return False

    def solution(self, m, n, board):
        self.grid = list(map(list, board))
        self.where = {}
        for y in range(m):
            for x in range(n):
                if board[y][x] not in ".*":
                    self.where.setdefault(board[y][x], []).append((y, x))
        answer = ""
        while self.where:
            letter = next(filter(self.connects, sorted(self.where)), None)
            if letter is None:
                return "IMPOSSIBLE"
            for y, x in self.where.pop(letter):
                self.grid[y][x] = "."
            answer += letter
        return answer
`,
  ),
  style(
    "photo",
    "permutations",
    `
from itertools import permutations

def solution(n, data):
    answer = 0
    for order in permutations("ACFJMNRT"):
        for a, _, b, sign, gap in data:
            between = abs(order.index(a) - order.index(b)) - 1
            if sign != ("<" if between < int(gap) else ">" if between > int(gap) else "="):
                break
        else:
            answer += 1
    return answer
`,
  ),
  style(
    "photo",
    "global counter and visited",
    `
friends = ["A", "C", "F", "J", "M", "N", "R", "T"]
visited = [False] * 8
answer = 0

def check(row, data):
    for rule in data:
        if rule[0] in row and rule[2] in row:
            gap = abs(row.index(rule[0]) - row.index(rule[2])) - 1
            if not {"=": gap == int(rule[4]), "<": gap < int(rule[4]), ">": gap > int(rule[4])}[rule[3]]:
                return False
    return True

def dfs(row, data):
    global answer
    if len(row) == 8:
        answer += 1
        return
    for i in range(8):
        if not visited[i]:
            visited[i] = True
            row.append(friends[i])
            if check(row, data):
                dfs(row, data)
            row.pop()
            visited[i] = False

def solution(n, data):
    global answer
    answer = 0
    dfs([], data)
    return answer
`,
  ),
  style(
    "photo",
    "generator of swaps",
    `
import operator

SIGNS = {"=": operator.eq, "<": operator.lt, ">": operator.gt}

def arrange(people, start):
    if start == len(people):
        yield people
    for i in range(start, len(people)):
        people[start], people[i] = people[i], people[start]
        yield from arrange(people, start + 1)
        people[start], people[i] = people[i], people[start]

def solution(n, data):
    count = 0
    for row in arrange(list("ACFJMNRT"), 0):
        seat = {name: at for at, name in enumerate(row)}
        count += all(SIGNS[d[3]](abs(seat[d[0]] - seat[d[2]]) - 1, int(d[4])) for d in data)
    return count
`,
  ),
];
