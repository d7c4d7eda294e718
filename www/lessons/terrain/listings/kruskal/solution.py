from collections import deque

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solution(land, height):
    rows, cols = len(land), len(land[0])

    def neighbours(r, c, sides):
        for down, right in sides:
            nr, nc = r + down, c + right
            if 0 <= nr < rows and 0 <= nc < cols:
                yield nr, nc, abs(land[nr][nc] - land[r][c])

    def flood(start):
        queue = deque([start])
        while queue:
            r, c = queue.popleft()  #@ Visited
            for nr, nc, cost in neighbours(r, c, SIDES):
                if region[nr][nc] >= 0:
                    continue
                if cost > height:  #@ TooSteep
                    continue
                region[nr][nc] = region[r][c]
                queue.append((nr, nc))  #@ Joined

    regions = 0
    region = [[-1] * cols for _ in range(rows)]  #@ Flooding
    for r in range(rows):
        for c in range(cols):
            if region[r][c] < 0:
                regions += 1
                region[r][c] = regions - 1  #@ RegionStarted
                flood((r, c))

    edges = []  #@ Bordering
    for r in range(rows):
        for c in range(cols):
            for nr, nc, cost in neighbours(r, c, SIDES[:2]):
                a, b = region[r][c], region[nr][nc]
                if a != b:
                    edges.append((cost, a, b))  #@ EdgeFound
    edges.sort(key=lambda edge: edge[0])  #@ Sorted

    parent = list(range(regions))
    size = [1] * regions

    def climb(node):
        while parent[node] != node:
            node = parent[node]
        return node

    def compress(node, root):
        while node != root:
            parent[node], node = root, parent[node]

    def find(node):
        root = climb(node)  #@ RootFound
        if parent[node] != root:
            compress(node, root)  #@ Compressed
        return root

    total = ladders = 0
    cheapest = iter(edges)
    while ladders < regions - 1:
        cost, a, b = next(cheapest)  #@ Considered
        kept, merged = sorted((find(a), find(b)))
        if kept == merged:  #@ LadderRejected
            continue
        # The larger tree keeps its root; in a tie, the first.
        if size[kept] < size[merged]:
            kept, merged = merged, kept
        total += cost
        ladders += 1
        size[kept] += size[merged]
        parent[merged] = kept  #@ LadderAccepted
    return total  #@ Connected
