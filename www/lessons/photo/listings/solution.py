PEOPLE = "ACFJMNRT"


def solution(n, data):
    conditions = [(s[0], s[2], s[3], int(s[4:])) for s in data]
    line = []
    visited = [False] * len(PEOPLE)
    count = 0

    def meets_all():
        for a, b, op, gap in conditions:
            between = abs(line.index(a) - line.index(b)) - 1
            if op == "=":
                holds = between == gap
            else:
                holds = between < gap if op == "<" else between > gap
            if holds:  #@ Met
                continue
            return False  #@ Rejected
        return True

    def place():
        nonlocal count
        if len(line) == len(PEOPLE):
            if meets_all():
                count += 1  #@ Counted
            return
        for i, person in enumerate(PEOPLE):
            if visited[i]:
                continue
            visited[i] = True
            line.append(person)  #@ Placed Opened
            place()
            line.pop()  #@ Left
            visited[i] = False

    place()  #@ Began
    return count  #@ Finished
