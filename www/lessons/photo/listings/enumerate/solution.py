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

    def meets_all():
        for condition in data:
            a = line.find(condition[0])
            b = line.find(condition[2])
            between = abs(a - b) - 1
            if holds(condition, between):  #@ Met
                continue
            return False  #@ Rejected
        return True

    def place():
        nonlocal line, count
        if len(line) == len(PEOPLE):
            if meets_all():
                count += 1  #@ Counted
            return
        for i, person in enumerate(PEOPLE):
            if visited[i]:
                continue
            visited[i] = True
            line += person  #@ Placed Opened
            place()
            line = line[:-1]  #@ Left
            visited[i] = False

    place()
    return count  #@ Finished
