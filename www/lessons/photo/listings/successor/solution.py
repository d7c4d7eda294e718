PEOPLE = "ACFJMNRT"


def holds(condition, between):
    gap = int(condition[4:])
    if condition[3] == "=":
        return between == gap
    if condition[3] == "<":
        return between < gap
    return between > gap


def solution(n, data):
    count = 0
    line = sorted(PEOPLE)  #@ Sorted

    def meets_all():
        for condition in data:
            a = line.index(condition[0])
            b = line.index(condition[2])
            between = abs(a - b) - 1
            if holds(condition, between):  #@ Met
                continue
            return False  #@ Rejected
        return True

    def next_permutation():
        i = len(line) - 2
        while i >= 0 and line[i] > line[i + 1]:
            i -= 1
        if i < 0:
            return False  #@ Exhausted
        pivot = line[i]  #@ Pivot
        j = len(line) - 1
        while line[j] < pivot:
            j -= 1
        line[i], line[j] = line[j], pivot  #@ Swapped SwappedFirst
        line[i + 1:] = reversed(line[i + 1:])  #@ Reversed Stayed
        return True

    while True:
        if meets_all():
            count += 1  #@ Counted
        if not next_permutation():
            return count  #@ Finished
