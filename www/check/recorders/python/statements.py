# Reads from the code what each statement of each function may write.

from __future__ import annotations

import ast
from collections import defaultdict
from types import CodeType
from typing import Iterator

from driver import FILE, name_of
from effects import HARMLESS_BUILT_INS, Effect, effects_of

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
BLOCKS = ("body", "handlers", "cases", "orelse", "finalbody")
IS_FUNCTION, IS_GENERATOR = 0x1, 0x20 | 0x80 | 0x200


def walk(node: ast.AST) -> Iterator[ast.AST]:
    """Leaves out the blocks under a statement's head, and the bodies of lambdas."""
    waiting = [node]
    for part in waiting:
        yield part
        for field, value in ast.iter_fields(part):
            if field not in BLOCKS or isinstance(part, ast.IfExp):
                waiting += [it for it in (value if isinstance(value, list) else [value]) if isinstance(it, ast.AST)]


def bound_by(node: ast.AST) -> str:
    if isinstance(node, ast.Name):
        return "" if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, ast.alias):
        return node.asname or node.name.split(".")[0]
    return getattr(node, "name", None) or getattr(node, "rest", None) or ""


class Statement:
    """All that starts on one line, up to where it ends. Of a compound statement, only the head."""

    __slots__ = ("event", "names", "settled_names", "effects", "may_write", "has_parts", "is_new")

    def __init__(self, line: int, heads: list[ast.AST], caught: list[str], harmless_names: set[str]) -> None:
        parts = [part for head in heads for part in walk(head)]
        loops = [part for part in parts if isinstance(part, ast.comprehension)]
        inner = [part for loop in loops for part in ast.walk(loop.target)]
        inner_names = set(map(bound_by, inner)) - {""}
        self.event = str(line)
        bound = [*filter(None, (bound_by(part) for part in parts if part not in inner))]
        self.names = [*dict.fromkeys(bound + caught)]
        # From 3.12, a comprehension's variable hides the function's own of that name while it runs.
        self.settled_names = [name for name in self.names if name not in inner_names]
        unsteady = [*bound, *inner_names]
        self.effects: list[Effect] = [it for part in parts for it in effects_of(part, unsteady, harmless_names)]
        reads_item = any(isinstance(part, (ast.Subscript, ast.Call)) for part in parts)
        self.may_write = bool(self.names or self.effects or reads_item)
        is_whole_loop = len(heads) > 1 and isinstance(heads[0], (ast.For, ast.While))
        # Python reports each line of a long statement, and from 3.12 each turn of a comprehension.
        self.has_parts = not is_whole_loop and (bool(loops) or any(it != line for it in lines_of(heads)))
        self.is_new = True


def lines_of(heads: list[ast.AST]) -> list[int]:
    parts = [part for head in heads for part in walk(head) if hasattr(part, "lineno")]
    simple = [part for part in parts if not any(isinstance(getattr(part, it, None), list) for it in BLOCKS)]
    return [getattr(part, "lineno") for part in parts] + [getattr(part, "end_lineno") for part in simple]


def heads_in(block: list[ast.AST], caught: list[str]) -> Iterator[tuple[ast.AST, list[str]]]:
    """With the names of caught exceptions, which are unbound wherever their clause is left."""
    for node in block:
        yield node, caught
        if isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.expr)):
            continue
        inner = caught + [node.name] if isinstance(node, ast.ExceptHandler) and node.name else caught
        for field in BLOCKS:
            yield from heads_in(getattr(node, field, []), inner)


class Function(dict):  # type: ignore[type-arg]
    """The statement that each line belongs to."""

    def __init__(self, code: CodeType, line: int, body: list[ast.AST], harmless_names: set[str]) -> None:
        self.name, self.line = code.co_name, line
        self.own_names = {*code.co_varnames, *code.co_cellvars}
        self.is_generator = bool(code.co_flags & IS_GENERATOR)
        cleans_up = any(hasattr(it, "finalbody") or isinstance(it, ast.With) for head in body for it in ast.walk(head))
        self.ends_at_once = self.is_generator and not cleans_up
        # For each variable of an enclosing function, that function.
        self.owners: dict[str, Function] = {}
        # Its frames on the stack, which the tracer keeps.
        self.running: list = []  # type: ignore[type-arg]
        groups: list[tuple[list[int], list[ast.AST], list[str]]] = []
        for head, caught in heads_in(body, []):
            lines = lines_of([head])
            if not groups or min(lines) > max(groups[-1][0]):
                groups.append(([], [], []))
            for gathered, more in zip(groups[-1], (lines, [head], caught)):
                gathered += more
        for lines, heads, caught in groups:
            statement = Statement(min(lines), heads, caught, harmless_names)
            self.update(dict.fromkeys(range(min(lines), max(lines) + 1), statement))

    def __missing__(self, line: int) -> Statement:
        self[line] = Statement(line or self.line, [], [], set())
        return self[line]


class Program:
    def __init__(self, source: str, module: CodeType) -> None:
        nodes = list(ast.walk(ast.parse(source, FILE)))
        plain = [it for it in nodes if isinstance(it, FUNCTIONS) and not it.decorator_list]
        others = {it.arg if isinstance(it, ast.arg) else bound_by(it) for it in set(nodes).difference(plain)}
        # The solution's own functions are watched as they run.
        self.harmless_names = HARMLESS_BUILT_INS.union(map(bound_by, plain)) - others
        calls = [it for it in nodes if isinstance(it, ast.Call) and it.args]
        self.heap_names = {name_of(it.args[0]) for it in calls if name_of(it.func).startswith("heap")} - {""}
        self.headers: dict[tuple[str, int], int] = {}
        # Two lambdas on one line cannot be told apart, so each gets the statements of both.
        self.bodies: dict[tuple[str, int], list[ast.AST]] = defaultdict(list)
        for node in nodes:
            if isinstance(node, ast.Lambda):
                self.bodies["<lambda>", node.lineno].append(node.body)
            elif isinstance(node, FUNCTIONS):
                key = node.name, min(it.lineno for it in [node, *node.decorator_list])
                self.headers[key] = node.lineno
                self.bodies[key] += node.body
        # By the address of the code, since hashing code is slow.
        self.functions: dict[int, Function] = {}
        self.read(module, {})

    def read(self, code: CodeType, owners: dict[str, Function]) -> None:
        key = code.co_name, code.co_firstlineno
        if key in self.bodies and code.co_flags & IS_FUNCTION:
            function = Function(code, self.headers.get(key, key[1]), self.bodies[key], self.harmless_names)
            self.functions[id(code)] = function
            function.owners = {name: owners.get(name, NOWHERE) for name in code.co_freevars}
            owners = {**owners, **dict.fromkeys(code.co_cellvars, function)}
        else:
            owners = {**owners, **dict.fromkeys(code.co_cellvars, NOWHERE)}
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                self.read(inner, owners)


# Stands for a comprehension or a class body, which has no frame in a recording.
NOWHERE = Function(compile("", "", "exec"), 1, [], set())
# The statement of a frame that has not begun one.
IDLE = NOWHERE[0]
