RIGHT, DOWN, LEFT = (0, 1), (1, 0), (0, -1)
# A leg and a turn. None goes up: the upper twin came first.
FANS = [(RIGHT, DOWN), (DOWN, RIGHT),
        (DOWN, LEFT), (LEFT, DOWN)]


def solution(m, n, board):
    grid = list(board)
    pairs = len(set("".join(board)) - set(".*"))
    order = ""

    def cast(letter, r, c, way, turn):
        while True:
            r, c = r + way[0], c + way[1]
            is_inside = r < m and 0 <= c < n
            if is_inside and grid[r][c] == letter:
                return True
            if not is_inside or grid[r][c] != ".":  #@ RayBlocked
                return False
            if turn and cast(letter, r, c, turn, None):
                return True

    def search(letter, r, c):  #@ Scan
        return any(cast(letter, r, c, way, turn)
                   for way, turn in FANS)

    while len(order) < pairs:
        free = set()  #@ Round
        for r in range(m):
            for c in range(n):
                letter = grid[r][c]
                if not letter.isalpha():
                    continue
                if search(letter, r, c):
                    free.add(letter)  #@ PairFound
        if not free:
            return "IMPOSSIBLE"  #@ Stuck
        letter = min(free)
        order += letter
        grid = [row.replace(letter, ".") for row in grid]  #@ Removed
    return order  #@ Cleared
