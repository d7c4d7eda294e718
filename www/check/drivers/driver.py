# The Python driver: finds a solution's entry, loads it, and calls it. It runs in the page, under
# the command and in the test program, on Python 3.8 or later.

from __future__ import annotations

import ast
import builtins
import contextlib
import io
import json
import numbers
import os
import queue
import sys
import threading
import traceback
import types
from typing import Any, Callable, Iterator, NamedTuple

FILE = "<solution>"
LONGEST_TEXT = 200
BUILT_IN = dict(vars(builtins))
RECURSION_LIMIT = sys.getrecursionlimit()
Outcome = dict


class ReadsInput(BaseException):
    """Not an Exception, so that a solution's own `except` lets it through."""


class NoInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: Any) -> int:
        raise ReadsInput


class Definition(NamedTuple):
    path: str
    name: str
    parameters: list[str]
    least: int
    node: ast.AST


def definitions_in(body: list[ast.stmt], owner: str = "") -> Iterator[Definition]:
    for node in body:
        name = getattr(node, "name", "")
        if isinstance(node, ast.ClassDef):
            yield from definitions_in(node.body, f"{owner}{name}.")
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            name, node = getattr(node.targets[0], "id", ""), node.value
        if isinstance(node, (ast.FunctionDef, ast.Lambda)):
            names = [given.arg for given in node.args.posonlyargs + node.args.args]
            names = names[1:] if owner and names[:1] in (["self"], ["cls"]) else names
            yield Definition(owner + name, name, names, len(names) - len(node.args.defaults), node)


def name_of(node: ast.AST) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


def reached(start: Definition, everything: list[Definition]) -> set[str]:
    """The names that a function leads to, through any of the others."""
    names: set[str] = set()
    waiting = [start]
    while waiting:
        new = set(map(name_of, ast.walk(waiting.pop().node))) - names
        names |= new
        waiting += [other for other in everything if other.name in new]
    return names


def is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and "__name__" in map(name_of, ast.walk(node.test))


def entries_among(everything: list[Definition], judges: list[str], wanted: str) -> list[Definition]:
    left = [it for it in everything if wanted in ("", it.name, it.path)]
    left = [it for it in left if it.name == "solution" or it.least <= len(judges) <= len(it.parameters)]
    for is_preferred in (
        lambda it: it.name == "solution",
        lambda it: not any(other != it and it.name in reached(other, everything) for other in left),
        lambda it: it.parameters == judges,
    ):
        left = list(filter(is_preferred, left)) or left
    return list({it.path: it for it in left}.values())


class Driver:
    around_call: Callable[..., Any] = contextlib.nullcontext

    def __init__(self, open_output: Callable[[], Any]) -> None:
        """Each load gets a new output, since a solution may detach or close the one it is given."""
        self.open_output = open_output

    def open(self, code: str, parameters: list[str], entry: str = "") -> Outcome:
        try:
            tree = ast.parse(code, FILE)
            self.whole = compile(tree, FILE, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            line = getattr(error, "lineno", None)
            return {"kind": "syntax-error", "message": message, **({"line": line} if line else {})}
        everything = list(definitions_in(tree.body))
        entries = entries_among(everything, parameters, entry)
        if len(entries) > 1:
            return {"kind": "several-solutions", "entries": [it.path for it in entries]}
        # A `solution` that is made in some other way is only found by running the code.
        self.path = entries[0].path if entries else entry or "solution"
        name = self.path.split(".")[-1]
        # `unittest.main()` and `exit()` belong to the file's own tests too.
        callers = {name, "main", "exit", "quit"} | {it.name for it in everything if name in reached(it, everything)}

        guarded = [part for node in tree.body if is_main_guard(node) for part in ast.walk(node)]
        stored = [part for part in guarded if isinstance(getattr(part, "ctx", None), ast.Store)]
        self.guarded = set(map(name_of, stored)) | {getattr(part, "name", "") for part in guarded}

        own_call, kept = {}, []
        for node in tree.body:
            is_action = not is_main_guard(node) and not any(definitions_in([node]))
            calls = (name_of(it.func) for it in ast.walk(node) if isinstance(it, ast.Call))
            # What follows the first test may use its result, so that goes too.
            if is_action and (own_call or callers.intersection(calls)):
                own_call = own_call or {"ownCall": node.lineno}
            else:
                kept.append(node)
        self.without_own_calls = compile(ast.Module(kept, []), FILE, "exec", dont_inherit=True)
        return {"kind": "ready", **own_call}

    def load(self, without_own_calls: bool = False, muted: bool = False) -> Outcome:
        def evaluate() -> Outcome:
            exec(self.without_own_calls if without_own_calls else self.whole, vars(self.module))
            return {"kind": "ready" if self.path.split(".")[0] in vars(self.module) else "no-solution"}

        vars(builtins).update(BUILT_IN)
        sys.setrecursionlimit(RECURSION_LIMIT)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()), "utf-8")
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8") if muted else self.open_output()
        # Under this name, a main guard stays shut.
        self.module = sys.modules["solution"] = types.ModuleType("solution")
        if muted:
            self.module.print = lambda *_, **__: None
        return self.guard(evaluate)

    def call(self, arguments: list[Any]) -> Outcome:
        def answer() -> Outcome:
            entry: Any = self.module
            for name in self.path.split("."):
                entry = getattr(entry() if isinstance(entry, type) else entry, name)
            with self.around_call():
                value = entry(*arguments)
            if isinstance(value, numbers.Real) and not isinstance(value, bool):
                kind, text = "number", str(int(value) if value % 1 == 0 else value)
            else:
                kind, text = "string" if isinstance(value, str) else type(value).__name__, str(value)
            return {"kind": "returned", "type": kind, "text": text[:LONGEST_TEXT]}

        return self.guard(answer)

    def guard(self, work: Callable[[], Outcome]) -> Outcome:
        try:
            return work()
        except BaseException as error:
            frames = traceback.walk_tb(error.__traceback__)
            lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
            return {**self.describe(error), **({"line": lines[-1]} if lines else {})}

    def describe(self, error: BaseException) -> Outcome:
        if isinstance(error, ReadsInput):
            return {"kind": "reads-input"}
        if isinstance(error, SystemExit):
            return {"kind": "exception", "hint": "ended"}
        kind = "stack-overflow" if isinstance(error, RecursionError) else "exception"
        fault = {"kind": kind, "message": f"{type(error).__name__}: {error}"[:LONGEST_TEXT]}
        if type(error) is NameError and any(f"'{name}'" in str(error) for name in self.guarded):
            fault["hint"] = "main-guard"
        is_lacking = isinstance(error, ModuleNotFoundError) or "start new thread" in str(error)
        if is_lacking and sys.platform == "emscripten":
            fault["hint"] = "not-in-page"
        return fault

    def answer(self, request: str) -> str:
        verb, _, rest = request.partition(" ")
        if verb == "open":
            outcome = self.open(**json.loads(rest))
        elif verb == "load":
            outcome = self.load(*(flag == "1" for flag in rest.split()))
        else:
            outcome = self.call(json.loads(f"[{rest}]"))
        with contextlib.suppress(Exception):
            sys.stdout.flush()
        return json.dumps(outcome)


def standard_output() -> Any:
    """Written line by line, so that what an endless loop has printed is there to see."""
    return open(1, "w", 1, "utf-8", "replace", newline="\n", closefd=False)


def start_thread(work: Callable[[], None]) -> threading.Thread:
    # Room for a solution that raises the recursion limit.
    threading.stack_size(250 * 1024 * 1024)
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


def serve(make_driver: Callable[[Callable[[str], str]], Driver] = lambda _: Driver(standard_output)) -> None:
    """Answers the requests on standard input, and ends with it, even in an endless loop."""
    requests = open(os.dup(0), encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    waiting: queue.Queue[str] = queue.Queue()

    def reply(text: str) -> str:
        """Gives the next request."""
        os.write(1, f"\x1echalkstep {text}\n".encode())
        return waiting.get()

    def work() -> None:
        driver, request = make_driver(reply), waiting.get()
        while True:
            request = reply(driver.answer(request))

    start_thread(work)
    for request in requests:
        waiting.put(request)
    os._exit(0)
