PEOPLE = "ACFJMNRT"


def holds(condition, between):
    gap = int(condition[4:])
    if condition[3] == "=":
        return between == gap
    if condition[3] == "<":
        return between < gap
    return between > gap


def solution(n, data):
    visited = [False] * len(PEOPLE)
    line = ""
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

    def place():
        nonlocal line, count
        if len(line) == len(PEOPLE):
            count += 1  #@ Counted
            return
        for i, person in enumerate(PEOPLE):
            if visited[i]:
                continue
            visited[i] = True
            line += person  #@ Placed Opened
            if is_hopeful():
                place()
            line = line[:-1]  #@ Left
            visited[i] = False

    place()
    return count  #@ Finished
