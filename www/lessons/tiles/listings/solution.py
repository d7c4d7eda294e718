RIGHT, DOWN, LEFT = (0, 1), (1, 0), (0, -1)
# No ray goes up: the upper twin is scanned first.
RAYS = [(RIGHT, DOWN), (DOWN, RIGHT), (DOWN, LEFT), (LEFT, DOWN)]


def solution(m, n, board):
    grid = [list(row) for row in board]

    def cast(letter, r, c, way, turn):
        r, c = r + way[0], c + way[1]
        while r < m and 0 <= c < n:
            if grid[r][c] == letter:
                return r, c
            if grid[r][c] != ".":
                break  #@ RayBlocked
            twin = turn and cast(letter, r, c, turn, None)
            if twin:
                return twin
            r, c = r + way[0], c + way[1]
        return None

    pairs = sum(cell.isalpha() for cell in "".join(board)) // 2
    order = ""
    while len(order) < pairs:  #@ Round
        free = {}
        for r in range(m):
            for c in range(n):
                if not grid[r][c].isalpha():
                    continue
                letter = grid[r][c]  #@ Scan
                for way, turn in RAYS:
                    twin = cast(letter, r, c, way, turn)
                    if twin:
                        free[letter] = [(r, c), twin]  #@ PairFound
                        break
        if not free:
            return "IMPOSSIBLE"  #@ Stuck
        letter = min(free)
        for r, c in free[letter]:
            grid[r][c] = "."  #@ Removed
        order += letter
    return order  #@ Cleared
