PEOPLE = "ACFJMNRT"


def holds(condition, between):
    gap = int(condition[4:])
    if condition[3] == "=":
        return between == gap
    if condition[3] == "<":
        return between < gap
    return between > gap


def rules_of(data):
    # Bit k of rules[a][b]: k people may stand between them.
    size = len(PEOPLE)
    rules = [[(1 << size) - 1] * size for _ in PEOPLE]
    for i in range(size):
        rules[i][i] = 0
    for condition in data:
        a = PEOPLE.find(condition[0])
        b = PEOPLE.find(condition[2])
        for between in range(size):
            if not holds(condition, between):
                rules[a][b] &= ~(1 << between)
        rules[b][a] = rules[a][b]
    return rules


def after(seats, rule):
    return tuple(s >> 1 & r for s, r in zip(seats, rule))


def solution(n, data):
    visited = [False] * len(PEOPLE)
    line = ""
    rules = rules_of(data)
    memo = {}
    count = 0  #@ Began

    def could_meet(condition, seat):
        # One of its two has this seat; -1 if both wait.
        if seat < 0:
            gaps = range(len(PEOPLE) - len(line) - 1)
        else:
            gaps = range(len(line) - seat - 1,
                         len(PEOPLE) - seat - 1)
        return any(holds(condition, gap) for gap in gaps)

    def is_hopeful():
        for condition in data:
            a = line.find(condition[0])
            b = line.find(condition[2])
            if a < 0 or b < 0:
                if not could_meet(condition, max(a, b)):  #@ Doomed
                    return False
            elif max(a, b) == len(line) - 1:
                between = abs(a - b) - 1
                if holds(condition, between):  #@ Met
                    continue
                return False  #@ Cut
        return True

    def place(seats):
        # Bit k of seats[i]: i may stand k seats further on.
        nonlocal line, count
        if len(line) == len(PEOPLE):
            count += 1  #@ Counted
            return
        for i in range(len(PEOPLE)):
            if not visited[i] and seats[i] == 0:  #@ Cornered
                return
        if seats in memo:
            ways = memo[seats]
            count += ways  #@ Recalled
            return
        before = count
        for i, person in enumerate(PEOPLE):
            if visited[i]:
                continue
            visited[i] = True
            line += person  #@ Placed Opened
            if is_hopeful():
                place(after(seats, rules[i]))
            line = line[:-1]  #@ Left
            visited[i] = False
        if line:
            ways = count - before
            memo[seats] = ways  #@ Stored

    place(((1 << len(PEOPLE)) - 1,) * len(PEOPLE))
    return count  #@ Finished
