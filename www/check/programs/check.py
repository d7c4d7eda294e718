# Chalkstep's tests for the lesson "@LESSON@". Put this file beside your solution and run:
#
#     @COMMAND@          (on Windows: py check.py)
#
# Add your file's name if the folder holds others, and then the function's if two could be the one.
# It stops at the first case that goes wrong, and writes @REPORT_FILE@ for the page to open.

@DRIVER@

import time
from pathlib import Path
from urllib.parse import quote

LINK = "@LINK@"
TITLES = {
    "exception": "Exception",
    "stack-overflow": "Stack overflow",
    "syntax-error": "Compile error",
    "reads-input": "Reads standard input",
}
TERMINAL = sys.stdout


class Printed(io.RawIOBase):
    """Keeps the start of what is written."""

    kept = b""

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """It serves load after load."""

    def write(self, data: Any) -> int:
        self.kept += bytes(data[: 4 * @LONGEST_PRINTED@ - len(self.kept)])
        return len(data)


def cells_of(rows: int, cols: int, rest: list[int]) -> list[int]:
    if len(rest) == rows * cols:
        return rest
    seed, low, high, scale, period, spread, *changes = rest
    cells = []
    for at in range(rows * cols):
        seed = seed * 48271 % 2147483647
        stripe = (at // cols + at % cols) % period
        cells.append(min(high, low + scale * (stripe + seed % spread)))
    for at, value in zip(changes[::2], changes[1::2]):
        cells[at] = value
    return cells


def arguments_of(recipe: str) -> list[Any]:
    unpacked: list[int] = []
    for word in map(int, recipe.split()[1:]):
        for _ in range(-word if word < 0 else 1):
            unpacked.append(2 * unpacked[-2] - unpacked[-4] if word < 0 else word)
    rows, cols, number, *rest = unpacked
    cells = cells_of(rows, cols, rest)
    matrix = [cells[row * cols : (row + 1) * cols] for row in range(rows)]
    lines = ["".join(map(chr, row)) for row in matrix]
    return [@ARGUMENTS@]


def say(text: str) -> None:
    for line in text.splitlines():
        line = "# " + "".join(c if c.isprintable() else " " for c in line)
        print(line.encode(TERMINAL.encoding, "replace").decode(TERMINAL.encoding), file=TERMINAL, flush=True)


def shown(outcome: Outcome) -> str:
    return '"' + outcome["text"] + '"' if outcome.get("type") == "string" else outcome.get("text", "")


def trouble_in(outcome: Outcome, expected: str = "") -> str:
    kind = outcome["kind"]
    if kind == "returned":
        return f"Wrong answer: expected {expected}, got {shown(outcome)}."
    if kind == "time-out":
        return f"Time-out: no answer after {outcome['seconds']} seconds."
    if kind == "no-solution":
        return "No function takes the judge's arguments."
    if kind == "several-solutions":
        return f"Several functions fit: {', '.join(outcome['entries'])}.\nName one after your file's name."
    if outcome.get("hint") == "ended":
        return "Stopped before it gave an answer."
    place = f" at line {outcome['line']}" if "line" in outcome else ""
    return TITLES[kind] + place + (f": {outcome['message']}" if "message" in outcome else ".")


class Check:
    def __init__(self, source: bytes) -> None:
        self.source = source
        self.printed = Printed()
        self.driver = Driver(lambda: io.TextIOWrapper(self.printed, "utf-8", "replace", "\n", write_through=True))
        self.slowest = 0.0
        self.skips_own_calls = False

    def timed(self, work: Callable[[], Outcome], seconds: int = @LARGEST_SECONDS@) -> Outcome:
        outcome = [{"kind": "time-out", "seconds": seconds}]
        self.printed.kept = b""
        cpu, wall = time.process_time(), time.monotonic()
        thread = start_thread(lambda: outcome.append(work()))
        while thread.is_alive() and time.process_time() - cpu < seconds and time.monotonic() - wall < 4 * seconds:
            thread.join(0.1)
        self.slowest = max(self.slowest, time.process_time() - cpu)
        return outcome[-1]

    def attempt(self, index: int, is_fresh: bool, without_own_calls: bool = False) -> Outcome:
        loaded = self.timed(lambda: self.driver.load(without_own_calls or self.skips_own_calls)) if is_fresh else {"kind": "ready"}
        arguments = arguments_of(CASES[index])
        seconds = @SMALL_SECONDS@ if index < @FIRST_LARGEST@ else @LARGEST_SECONDS@
        return self.timed(lambda: self.driver.call(arguments), seconds) if loaded["kind"] == "ready" else loaded

    def finish(self, status: int, result: dict[str, Any]) -> None:
        # The code's bytes go in as they are, for the page to decode.
        code = json.dumps(self.source.decode("latin-1"), ensure_ascii=False)
        report = "{" + @REPORT_HEAD@ + f', "result": {json.dumps(result)}, "code": {code}' + "}\n"
        try:
            Path("@REPORT_FILE@").write_text(report, "latin-1")
            say(f"Open @REPORT_FILE@ in Chalkstep to see this beside your code: {LINK}?mode=check")
        except OSError as error:
            say(f"@REPORT_FILE@ cannot be written: {error}")
        os._exit(status)

    def fail(self, index: int, outcome: Outcome, own_call: int | None) -> None:
        expected = CASES[index].split()[0]
        text = json.dumps(arguments_of(CASES[index]))[1:-1]
        printed = self.printed.kept.decode("utf-8", "replace")[:@LONGEST_PRINTED@]
        result = {"verdict": "failed", "outcome": outcome, "input": text, "expected": json.loads(expected), "printed": printed}
        say(f"Case {index + 1} of {len(CASES)} fails.\n{trouble_in(outcome, expected)}")
        is_stuck = outcome["kind"] == "time-out"
        if not is_stuck and @REPEATS_CALLS@ and index > 0 and shown(self.attempt(index, True)) == expected:
            result["leftOver"] = {}
            say("Left-over state: it is right on a first call. Reset your global variables.")
        elif not is_stuck and own_call and shown(self.attempt(index, True, True)) == expected:
            result["leftOver"] = {"ownCall": own_call}
            say(f"Left-over state: it is right without your own test call on line {own_call}.")
        elif index >= @FIRST_LARGEST@ and (is_stuck or outcome["kind"] == "stack-overflow"):
            result["mayFail"] = True
            say("It may fail on the judge, whose stack size and speed are not known.")
        if len(text) <= @LONGEST_PRINTED@:
            say("The arguments, then a link that plays them:")
            print(text, file=TERMINAL)
            say(LINK + "?input=" + quote(text, safe=""))
        self.finish(1, result)

    def run(self, entry: str) -> None:
        opened = self.driver.open(self.source.decode("utf-8-sig", "replace"), [@PARAMETERS@], entry)
        loaded = self.timed(self.driver.load) if opened["kind"] == "ready" else opened
        if loaded["kind"] == "exception" and "ownCall" in opened:
            self.skips_own_calls = True
            loaded = self.timed(lambda: self.driver.load(True))
        if loaded["kind"] != "ready":
            say(trouble_in(loaded))
            self.finish(2, {"verdict": "unusable", "outcome": loaded})
        for index, recipe in enumerate(CASES):
            outcome = self.attempt(index, index > 0 and not @REPEATS_CALLS@)
            if shown(outcome) != recipe.split()[0]:
                self.fail(index, outcome, opened.get("ownCall"))
            if index % 50 == 49:
                say(f"{index + 1} of {len(CASES)}...")
        say(f"All {len(CASES)} cases pass. That is evidence, not proof.")
        result = json.loads("{" + @PASSED@ + "}")
        if self.skips_own_calls:
            result["skippedTests"] = opened["ownCall"]
            say(f"Your own tests, from line {opened['ownCall']}, were left out. Remove them before you submit.")
        if self.slowest >= @SLOW_SECONDS@:
            result["slowSeconds"] = round(self.slowest, 1)
            say(f"The slowest took {self.slowest:.1f} seconds of the judge's 10, so it may fail there.")
        self.finish(0, result)


def main(name: str = "", entry: str = "") -> None:
    say("Chalkstep: @LESSON@")
    others = [path for path in Path().glob("*.py") if b"Chalkstep's tests" not in path.read_bytes()[:40]]
    path = Path(name or (others[0] if len(others) == 1 else "solution.py"))
    if not path.is_file():
        say(f"The file {path} was not found. Put your solution's file name after the command.")
        sys.exit(2)
    Check(path.read_bytes()).run(entry)


# The expected answer, rows, columns and one more number; then the cells, or a seed to draw them.
# -n stands for n numbers that each go on from the second and the fourth before.
CASES = [
@CASES@
]

if __name__ == "__main__":
    main(*sys.argv[1:3])
