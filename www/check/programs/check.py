# Chalkstep's tests for the lesson "@LESSON@". Put this file beside your solution.py and run:
#
#     @COMMAND@
#
# It stops at the first case that goes wrong. Paste all that it prints into Chalkstep.

import os
import sys
import threading
import traceback
import types
from pathlib import Path
from urllib.parse import quote

LINK = "@LINK@"
SECONDS = @SECONDS@
LONGEST_PRINTED = 2000
OUT = sys.stdout


class Case:
    def __init__(self, recipe):
        self.expected, *numbers = recipe.split()
        self.rows, self.cols, self.number, *rest = map(int, numbers)
        self.cells = rest if len(rest) == self.rows * self.cols else self.draw(*rest)

    def draw(self, seed, low, high, scale, period, spread, *changes):
        cells = []
        for at in range(self.rows * self.cols):
            seed = seed * 48271 % 2147483647
            stripe = (at // self.cols + at % self.cols) % period
            cells.append(min(high, low + scale * (stripe + seed % spread)))
        for at, value in zip(changes[::2], changes[1::2]):
            cells[at] = value
        return cells

    def arguments(self):
        rows, cols, number = self.rows, self.cols, self.number
        matrix = [self.cells[row * cols : (row + 1) * cols] for row in range(rows)]
        lines = ["".join(map(chr, row)) for row in matrix]
        return [@ARGUMENTS@]


def say(text):
    for line in text.splitlines():
        print("# " + line.encode("ascii", "backslashreplace").decode(), file=OUT, flush=True)


def load():
    """A fresh copy of the solution, with nothing left from earlier calls."""
    source = Path(__file__).with_name("solution.py").read_bytes()
    try:
        source = source.decode("utf-8-sig")
    except UnicodeDecodeError:
        source = source.decode("cp949", "replace")
    module = sys.modules["solution"] = types.ModuleType("solution")
    exec(compile(source, "solution.py", "exec"), module.__dict__)
    return module.solution


def describe(error):
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == "solution.py"]
    kind = "Stack overflow" if isinstance(error, RecursionError) else "Exception"
    place = f" at line {lines[-1]}" if lines else ""
    return f"{kind}{place}: {type(error).__name__}: {str(error)[:200]}"


def guarded(work):
    """What work() returns, or a description of why it does not."""
    outcome = [f"Time-out: no answer after {SECONDS} seconds."]

    def run():
        try:
            outcome[0] = work()
        except BaseException as error:
            outcome[0] = describe(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(SECONDS)
    return outcome[0]


def trouble_with(solution, case):
    answer = solution(*case.arguments())
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    shown = f'"{answer}"' if isinstance(answer, str) else repr(answer)
    if shown != case.expected:
        return f"Wrong answer: expected {case.expected}, got {shown[:200]}."


def report(case):
    text = repr(case.arguments())[1:-1].replace("'", '"') + ", " + case.expected
    if len(text) > LONGEST_PRINTED:
        Path("failing-case.txt").write_text(text + "\n")
        say("The case is too long to print, so it is in failing-case.txt. Open that file at")
        say(LINK)
    else:
        say("The arguments and the expected answer, then a link that plays them:")
        print(text, file=OUT)
        say(LINK + "?input=" + quote(text, safe=""))


def main():
    solution = guarded(load)
    if not callable(solution):
        say(f"solution.py gives no function called solution. {solution}")
        return 2
    for number, recipe in enumerate(CASES, 1):
        case = Case(recipe)
        trouble = guarded(lambda: trouble_with(solution, case))
        if trouble:
            say(f"Case {number} of {len(CASES)} fails.\n{trouble}")
            is_stuck = trouble.startswith("Time-out")
            if number > 1 and not is_stuck and not guarded(lambda: trouble_with(load(), case)):
                say("Left-over state: it is right on a first call. Reset your global variables.")
            report(case)
            return 1
        if number % 50 == 0:
            say(f"{number} of {len(CASES)}...")
    say(f"All {len(CASES)} cases pass. That is evidence, not proof.")
    return 0


# The expected answer, rows, columns and one more number; then the cells, or a seed to draw them.
CASES = [
@CASES@
]

if __name__ == "__main__":
    sys.stdin = sys.stdout = sys.stderr = open(os.devnull, "r+", encoding="utf-8")
    # Room for a solution that raises the recursion limit.
    threading.stack_size(250 * 1024 * 1024)
    os._exit(main())
