from collections import deque

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solution(land, height):
    rows, cols = len(land), len(land[0])
    cells = [(r, c) for r in range(rows) for c in range(cols)]

    def neighbours(r, c, sides):
        for down, right in sides:
            nr, nc = r + down, c + right
            if 0 <= nr < rows and 0 <= nc < cols:
                yield nr, nc, abs(land[nr][nc] - land[r][c])

    region = [[-1] * cols for _ in range(rows)]  #@ Flooding
    regions = 0
    for row, col in cells:
        if region[row][col] >= 0:
            continue
        region[row][col] = regions  #@ RegionStarted
        queue = deque([(row, col)])
        while queue:
            r, c = queue.popleft()  #@ Visited
            for nr, nc, cost in neighbours(r, c, SIDES):
                if region[nr][nc] >= 0:
                    continue
                if cost > height:  #@ TooSteep
                    continue
                region[nr][nc] = regions
                queue.append((nr, nc))  #@ Joined
        regions += 1

    edges = []  #@ Bordering
    for r, c in cells:
        for nr, nc, cost in neighbours(r, c, SIDES[:2]):
            a, b = region[r][c], region[nr][nc]
            if a != b:
                edges.append((a, b, cost))  #@ EdgeFound
    edges.sort(key=lambda edge: edge[2])  #@ Sorted

    parent = list(range(regions))

    def find(node):
        root = node
        while parent[root] != root:  #@ RootFound
            root = parent[root]
        while parent[node] != root:
            parent[node], node = root, parent[node]  #@ Compressed
        return root

    total = ladders = 0
    for a, b, cost in edges:  #@ Considered
        a, b = find(a), find(b)
        if a == b:  #@ LadderRejected
            continue
        parent[max(a, b)] = min(a, b)  #@ LadderAccepted
        total += cost
        ladders += 1
        if ladders == regions - 1:
            break
    return total  #@ Connected
