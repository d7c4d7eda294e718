from collections import deque

DR = [0, 1, 0, -1]  # Right, down, left, up.
DC = [1, 0, -1, 0]


def solution(m, n, board):
    grid = [list(row) for row in board]
    first, second = {}, {}
    order = ""

    def bfs(letter):
        visited = set()  # Of (row, column, direction).
        r, c = first[letter]
        # Row, column, direction (none yet), turns used.
        queue = deque([(r, c, -1, 0)])  #@ Searching
        while queue:
            r, c, d, turns = queue.popleft()  #@ Dequeued
            # With its turn used, it can only go straight on.
            for nd in range(4) if turns == 0 else [d]:
                if d == (nd + 2) % 4:
                    continue  # Straight back.
                nt = turns if d in (nd, -1) else turns + 1
                nr, nc = r + DR[nd], c + DC[nd]
                inside = 0 <= nr < m and 0 <= nc < n
                if inside and grid[nr][nc] == letter:
                    return True  #@ PairFound
                if not inside or grid[nr][nc] != ".":
                    continue  #@ Bumped
                if (nr, nc, nd) in visited:
                    continue
                visited.add((nr, nc, nd))
                queue.append((nr, nc, nd, nt))  #@ Queued
        return False  #@ Exhausted

    def erase(letter):
        for r, c in first[letter], second[letter]:
            grid[r][c] = "."
        del first[letter]

    for r in range(m):
        for c in range(n):
            letter = grid[r][c]
            if letter in first:
                second[letter] = (r, c)  #@ Located
            elif letter.isalpha():
                first[letter] = (r, c)

    while first:  #@ Round
        for letter in sorted(first):
            if bfs(letter):
                order += letter
                erase(letter)  #@ Removed
                break  # Start again from the smallest.
        else:
            return "IMPOSSIBLE"  #@ Stuck
    return order  #@ Cleared
