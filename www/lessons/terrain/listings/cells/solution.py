def solution(land, height):
    rows, cols = len(land), len(land[0])

    edges = []  #@ Listing
    for r in range(rows):
        for c in range(cols):
            for nr, nc in (r, c + 1), (r + 1, c):
                if nr == rows or nc == cols:
                    continue
                rise = abs(land[nr][nc] - land[r][c])
                cost = rise if rise > height else 0
                a, b = r * cols + c, nr * cols + nc
                edges.append((cost, a, b))  #@ EdgeListed
    edges.sort()  #@ AllSorted

    groups = rows * cols
    parent = list(range(groups))
    size = [1] * groups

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

    total = 0
    regions = 0  # Just to watch: nothing needs it.
    for edge in edges:
        if groups == 1:
            break
        if edge[0] > 0 and regions == 0:
            regions = groups  #@ RegionsFormed
        cost, a, b = edge  #@ Considered
        kept, merged = sorted((find(a), find(b)))
        if kept == merged:  #@ FreeSkipped LadderRejected
            continue
        # The larger tree keeps its root; in a tie, the first.
        if size[kept] < size[merged]:
            kept, merged = merged, kept
        total += cost
        groups -= 1
        size[kept] += size[merged]
        parent[merged] = kept  #@ FreeTaken LadderAccepted
    return total  #@ Connected
