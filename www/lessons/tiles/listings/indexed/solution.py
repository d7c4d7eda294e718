def solution(m, n, board):
    grid = [list(row) for row in board]
    first, second = {}, {}
    order = ""
    due, free = set(), set()
    waits = {}  # For a blocked pair, the letters in its way.

    def follow(letter, across_first):
        # Returns the first thing that the path meets.
        (r, c), (r2, c2) = first[letter], second[letter]
        while True:
            if c != c2 and (across_first or r == r2):
                c += 1 if c < c2 else -1
            else:
                r += 1
            if grid[r][c] != ".":
                return grid[r][c]

    def test(letter):
        (r, c), (r2, c2) = first[letter], second[letter]
        paths = 1 if r == r2 or c == c2 else 2
        blockers = set()
        for path in range(paths):
            met = follow(letter, path == 0)
            if met == letter:
                free.add(letter)  #@ PairFound
                return
            blockers.add(met)  #@ RayBlocked
        blockers.discard("*")  # A wall never goes.
        waits[letter] = blockers  #@ Waiting

    def erase(letter):
        for r, c in first[letter], second[letter]:
            grid[r][c] = "."

    for r in range(m):
        for c in range(n):
            letter = grid[r][c]
            if letter in first:
                second[letter] = (r, c)
                due.add(letter)  #@ Located
            elif letter.isalpha():
                first[letter] = (r, c)

    while len(order) < len(first):  #@ Round
        while due:
            letter = min(due)
            due.remove(letter)
            test(letter)
        if not free:
            return "IMPOSSIBLE"  #@ Stuck
        gone = min(free)
        free.remove(gone)
        order += gone
        erase(gone)  #@ Removed
        for letter in sorted(waits):
            if gone in waits[letter]:
                del waits[letter]
                due.add(letter)  #@ Woken
    return order  #@ Cleared
