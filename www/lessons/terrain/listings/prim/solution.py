from heapq import heappop, heappush

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solution(land, height):
    rows, cols = len(land), len(land[0])
    visited = [[False] * cols for _ in range(rows)]
    heap = []  # Steps, ordered by cost, then cell, then side.
    total, reached = 0, 1

    def offer(r, c):
        for side, (down, right) in enumerate(SIDES):
            nr, nc = r + down, c + right
            if not (0 <= nr < rows and 0 <= nc < cols):
                continue
            if visited[nr][nc]:
                continue
            rise = abs(land[nr][nc] - land[r][c])
            cost = rise if rise > height else 0
            heappush(heap, (cost, r, c, side))  #@ Offered

    visited[0][0] = True  #@ Seeded
    offer(0, 0)
    while reached < rows * cols:
        cost, r, c, side = heappop(heap)
        nr, nc = r + SIDES[side][0], c + SIDES[side][1]
        if visited[nr][nc]:  #@ Stale Needless
            continue
        total += cost
        reached += 1
        visited[nr][nc] = True  #@ Walked Climbed
        offer(nr, nc)
    return total  #@ Connected
