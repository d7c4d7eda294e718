// Right solutions, written in the ways that public ones are.

const style = (lesson, name, code) => ({ lesson, name, code: code.trimStart() });

export const STYLES = [
  style(
    "terrain",
    "recursive flood, globals and a parent list",
    `
const dx = [1, -1, 0, 0]
const dy = [0, 0, 1, -1]
let group, parent, N

function dfs(land, height, x, y, id) {
  group[x][y] = id
  for (let d = 0; d < 4; d++) {
    const nx = x + dx[d], ny = y + dy[d]
    if (nx < 0 || ny < 0 || nx >= N || ny >= N || group[nx][ny]) continue
    if (Math.abs(land[nx][ny] - land[x][y]) <= height) dfs(land, height, nx, ny, id)
  }
}

const find = x => parent[x] === x ? x : (parent[x] = find(parent[x]))

function solution(land, height) {
  N = land.length
  group = Array.from({ length: N }, () => Array(N).fill(0))
  var count = 0
  for (i = 0; i < N; i++)
    for (j = 0; j < N; j++)
      if (!group[i][j]) dfs(land, height, i, j, ++count)
  const edges = []
  land.forEach((row, x) => row.forEach((level, y) => {
    for (const [nx, ny] of [[x + 1, y], [x, y + 1]]) {
      if (nx === N || ny === N || group[nx][ny] === group[x][y]) continue
      edges.push([Math.abs(level - land[nx][ny]), group[x][y], group[nx][ny]])
    }
  }))
  edges.sort((a, b) => a[0] - b[0])
  parent = Array.from({ length: count + 1 }, (_, at) => at)
  let answer = 0
  for (const [cost, a, b] of edges) {
    if (find(a) === find(b)) continue
    parent[find(b)] = find(a)
    answer += cost
  }
  return answer
}
`,
  ),
  style(
    "terrain",
    "a heap class with private fields",
    `
class MinHeap {
  #items = [];
  get size() {
    return this.#items.length;
  }
  #swap(a, b) {
    [this.#items[a], this.#items[b]] = [this.#items[b], this.#items[a]];
  }
  push(item) {
    let at = this.#items.push(item) - 1;
    while (at > 0 && this.#items[(at - 1) >> 1][0] > item[0]) this.#swap(at, (at = (at - 1) >> 1));
  }
  pop() {
    const items = this.#items;
    this.#swap(0, items.length - 1);
    const least = items.pop();
    for (let at = 0, child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (items[child + 1]?.[0] < items[child][0]) child++;
      if (items[at][0] <= items[child][0]) break;
      this.#swap(at, child);
    }
    return least;
  }
}

function solution(land, height) {
  const n = land.length;
  const visited = Array.from({ length: n }, () => new Array(n).fill(false));
  const heap = new MinHeap();
  let answer = 0;
  heap.push([0, 0, 0]);
  while (heap.size) {
    const [cost, r, c] = heap.pop();
    if (visited[r][c]) continue;
    visited[r][c] = true;
    answer += cost;
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (visited[nr]?.[nc] !== false) continue;
      const gap = Math.abs(land[nr][nc] - land[r][c]);
      heap.push([gap > height ? gap : 0, nr, nc]);
    }
  }
  return answer;
}
`,
  ),
  style(
    "terrain",
    "a queue class, typed arrays and closures",
    `
"use strict";
class Queue {
  constructor() {
    this.items = {};
    this.head = this.tail = 0;
  }
  enqueue(item) {
    this.items[this.tail++] = item;
  }
  dequeue() {
    const item = this.items[this.head];
    delete this.items[this.head++];
    return item;
  }
}

function unionFind(size) {
  const parent = Int32Array.from({ length: size }, (_, at) => at);
  let parts = size;
  const find = (x) => {
    while (parent[x] !== x) x = parent[x];
    return x;
  };
  return (a, b) => {
    if (find(a) === find(b)) return false;
    parent[find(a)] = find(b);
    parts--;
    return true;
  };
}

function solution(land, height) {
  const n = land.length;
  const region = land.map(() => new Int32Array(n).fill(-1));
  const ladders = new Map();
  let regions = 0;
  for (let start = 0; start < n * n; start++) {
    const first = { x: Math.floor(start / n), y: start % n };
    if (region[first.x][first.y] >= 0) continue;
    const queue = new Queue();
    region[first.x][first.y] = regions;
    queue.enqueue(first);
    while (queue.head < queue.tail) {
      const { x, y } = queue.dequeue();
      for (const [nx, ny] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
        const other = region[nx]?.[ny];
        if (other === undefined || other === regions) continue;
        const gap = Math.abs(land[nx][ny] - land[x][y]);
        if (other >= 0) {
          const key = other + "," + regions;
          ladders.set(key, Math.min(gap, ladders.get(key) ?? Infinity));
        } else if (gap <= height) {
          region[nx][ny] = regions;
          queue.enqueue({ x: nx, y: ny });
        }
      }
    }
    regions++;
  }
  const union = unionFind(regions);
  return [...ladders]
    .sort((a, b) => a[1] - b[1])
    .filter(([key]) => union(...key.split(",").map(Number)))
    .reduce((sum, [, gap]) => sum + gap, 0);
}
`,
  ),
  style(
    "tiles",
    "an object of places, and labels",
    `
function solution(m, n, board) {
  const grid = board.map((row) => row.split(""));
  const places = {};
  grid.forEach((row, r) => row.forEach((cell, c) => {
    if (/[A-Z]/.test(cell)) (places[cell] ??= []).push([r, c]);
  }));
  const isClear = (letter, r1, c1, r2, c2) => {
    for (let r = Math.min(r1, r2); r <= Math.max(r1, r2); r++)
      for (let c = Math.min(c1, c2); c <= Math.max(c1, c2); c++)
        if (grid[r][c] !== "." && grid[r][c] !== letter) return false;
    return true;
  };
  let answer = "";
  search: while (Object.keys(places).length) {
    for (const letter of Object.keys(places).sort()) {
      const [[r1, c1], [r2, c2]] = places[letter];
      for (const [r, c] of [[r1, c2], [r2, c1]]) {
        if (!isClear(letter, r1, c1, r, c) || !isClear(letter, r, c, r2, c2)) continue;
        grid[r1][c1] = grid[r2][c2] = ".";
        delete places[letter];
        answer += letter;
        continue search;
      }
    }
    return "IMPOSSIBLE";
  }
  return answer;
}
`,
  ),
  style(
    "tiles",
    "a class that searches breadth first",
    `
class Solution {
  static WAYS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

  canRemove(letter) {
    const [r, c] = this.tiles.get(letter);
    const queue = Solution.WAYS.map((_, way) => ({ r, c, way, turns: 0 }));
    while (queue.length) {
      const now = queue.shift();
      const nr = now.r + Solution.WAYS[now.way][0], nc = now.c + Solution.WAYS[now.way][1];
      switch (this.grid[nr]?.[nc]) {
        case letter:
          return true;
        case ".":
          queue.push({ ...now, r: nr, c: nc });
          if (now.turns) break;
          for (const turn of [1, 3]) queue.push({ r: nr, c: nc, way: (now.way + turn) % 4, turns: 1 });
      }
    }
    return false;
  }

  solution(m, n, board) {
    this.grid = board.map((row) => [...row]);
    this.tiles = new Map();
    for (let r = 0; r < m; r++)
      for (let c = 0; c < n; c++)
        if (!".*".includes(board[r][c])) this.tiles.set(board[r][c], [r, c]);
    const letters = [...this.tiles.keys()].sort();
    const order = [];
    do {
      const at = letters.findIndex((letter) => this.canRemove(letter));
      if (at < 0) return "IMPOSSIBLE";
      const [letter] = letters.splice(at, 1);
      order.push(letter);
      for (const row of this.grid) for (const c in row) if (row[c] === letter) row[c] = ".";
    } while (letters.length);
    return order.join("");
  }
}
`,
  ),
  style(
    "photo",
    "a generator of permutations",
    `
function* permutations(people, from = 0) {
  if (from === people.length) yield people;
  for (let i = from; i < people.length; i++) {
    [people[from], people[i]] = [people[i], people[from]];
    yield* permutations(people, from + 1);
    [people[from], people[i]] = [people[i], people[from]];
  }
}

function solution(n, data) {
  let answer = 0;
  for (const row of permutations([..."ACFJMNRT"])) {
    const isFine = data.every(([a, , b, sign, gap]) => {
      const between = Math.abs(row.indexOf(a) - row.indexOf(b)) - 1;
      return sign === "=" ? between == gap : sign === "<" ? between < gap : between > gap;
    });
    if (isFine) answer++;
  }
  return answer;
}
`,
  ),
  style(
    "photo",
    "globals, visited and a map of seats",
    `
var friends = ["A", "C", "F", "J", "M", "N", "R", "T"];
var visited = new Array(8);
var seats = new Map();
var answer;

function check(data) {
  for (var i = 0; i < data.length; i++) {
    var between = Math.abs(seats.get(data[i][0]) - seats.get(data[i][2])) - 1;
    var gap = +data[i][4];
    switch (data[i][3]) {
      case "=": if (between !== gap) return false; break;
      case "<": if (between >= gap) return false; break;
      default: if (between <= gap) return false;
    }
  }
  return true;
}

function dfs(depth, data) {
  if (depth === 8) {
    if (check(data)) answer++;
    return;
  }
  for (var i = 0; i < 8; i++) {
    if (visited[i]) continue;
    visited[i] = true;
    seats.set(friends[i], depth);
    dfs(depth + 1, data);
    visited[i] = false;
  }
}

function solution(n, data) {
  answer = 0;
  dfs(0, data);
  return answer;
}
`,
  ),
];
