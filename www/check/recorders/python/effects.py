# Which objects a piece of a statement may have changed, so that the others need no look.

from __future__ import annotations

import ast
import builtins
import functools
from collections import deque
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, Callable, Iterator, List, Tuple

from driver import FILE, name_of
from kinds import BASES, MISSING, QUEUES, is_own, is_plain
from objects import APPEND, APPEND_LEFT, HEAP_POP, HEAP_PUSH, POP, POP_LEFT
from places import MAPS, Look, Place, Unsure, attribute, key_in, place, reader, unreadable

# Objects, each with where in it the change lies, or None.
Suspects = List[Tuple[Any, Any]]
Effect = Callable[[Look], Suspects]

CHANGING_BUILT_INS = {"setattr", "delattr", "exec", "eval"}
# `print` is left out so that a solution's own buffer is flushed after it.
HARMLESS_BUILT_INS = set(vars(builtins)) - CHANGING_BUILT_INS - {"print"}
HARMLESS_MODULES = {"builtins", "math", "itertools", "collections", "copy", "functools", "time", "sys", "re", "_io"}
HARMLESS_METHODS = {name for cls in (str, int, frozenset) for name in vars(cls) if name[0] != "_"} | {
    *("keys", "values", "items", "most_common", "empty", "qsize", "__getitem__", "__contains__")
}
# Their functions change at most their first argument.
FIRST_ARGUMENT_MODULES = {"heapq", "_heapq", "bisect", "_bisect"}
READING_FUNCTIONS = {"bisect", "bisect_left", "bisect_right", "nsmallest", "nlargest"}
# They call a function that they are given, perhaps only in a later statement.
LAZY_CALLERS = {"map", "filter", "starmap", "filterfalse", "takewhile", "dropwhile", "accumulate", "groupby", "iter"}
WAYS = {"append": APPEND, "pop": POP, "appendleft": APPEND_LEFT, "popleft": POP_LEFT}
HEAP_WAYS = {"heappush": HEAP_PUSH, "heappop": HEAP_POP}
QUEUE_WAYS = {"queue": (APPEND, POP_LEFT), "list": (APPEND, POP), "heap": (HEAP_PUSH, HEAP_POP)}
CACHED = type(functools.lru_cache()(len))


class NeverSure(Unsure):
    """From now on, any statement may change anything."""


def of_function(callee: Any, first: Place, look: Look) -> Suspects:
    cls = type(callee)
    if cls is CACHED:
        return of_function(callee.__wrapped__, first, look)
    if cls is MethodType:
        return of_function(callee.__func__, unreadable, look)
    if issubclass(cls, type) or (cls is FunctionType and callee.__code__.co_filename == FILE):
        return []
    if cls is BuiltinFunctionType and type(callee.__self__) is not ModuleType:
        return of_method(callee.__self__, callee.__name__, None, first, look)
    if cls is BuiltinFunctionType or cls is FunctionType:
        module, name = callee.__module__, callee.__name__
        if module in FIRST_ARGUMENT_MODULES:
            way = HEAP_WAYS.get(name)
            return [] if name in READING_FUNCTIONS else [(it, way if type(it) is list else None) for it in first(look)]
        if module in HARMLESS_MODULES and name not in CHANGING_BUILT_INS:
            return []
    raise Unsure


def of_method(owner: Any, name: str, where: Any, first: Place, look: Look) -> Suspects:
    cls = type(owner)
    if cls is list or (cls is deque and owner.maxlen is None):
        return [(owner, where)]
    if cls in MAPS:
        return [] if name == "get" else [(owner, APPEND if name == "setdefault" else None)]
    if cls in BASES:
        return [(owner, None)]
    if cls in QUEUES:
        return [(owner.queue, QUEUE_WAYS[QUEUES[cls]][not name.startswith("put")])]
    if cls is ModuleType or is_own(cls) or issubclass(cls, type):
        return of_function(attribute(owner, name), first, look)
    if owner is MISSING or cls in (str, int, type(None)) or cls.__module__ in ("re", "_io"):
        return []
    raise Unsure


def calling(callee: ast.AST, arguments: list[ast.expr] | None, unsteady: list[str]) -> Effect:
    first = place(arguments[0], unsteady) if arguments else unreadable
    if not isinstance(callee, ast.Attribute):
        read = reader(callee, unsteady)
        return lambda look: of_function(read(look), first, look)
    owners, name = place(callee.value, unsteady), callee.attr
    where = None if name == "pop" and arguments != [] else WAYS.get(name)
    return lambda look: [it for owner in owners(look) for it in of_method(owner, name, where, first, look)]


def calling_later(callee: ast.AST, unsteady: list[str]) -> Effect:
    effect = calling(callee, None, unsteady)

    def suspects(look: Look) -> Suspects:
        try:
            if effect(look):
                raise Unsure
        except Unsure:
            raise NeverSure from None
        return []

    return suspects


def storing(target: ast.Subscript | ast.Attribute, unsteady: list[str]) -> Effect:
    owners = place(target.value, unsteady)
    is_by_key = isinstance(target, ast.Subscript) and isinstance(target.ctx, ast.Store)
    key_of = reader(key_in(target), unsteady) if is_by_key else unreadable  # type: ignore[arg-type]

    def where_in(owner: Any, look: Look) -> Any:
        cls = type(owner)
        # Its attributes are shown among the globals.
        if issubclass(cls, type):
            raise Unsure
        try:
            key = key_of(look)
        except Unsure:
            return None
        return key if (cls is list and type(key) is int) or (cls in MAPS and is_plain(key)) else None

    return lambda look: [(owner, where_in(owner, look)) for owner in owners(look)]


def updating(target: ast.expr, unsteady: list[str]) -> Effect:
    """`+=` and the like may change an object in place, and then it is still where it was."""
    things = place(target, [] if isinstance(target, ast.Name) and unsteady.count(target.id) == 1 else unsteady)
    return lambda look: [(it, None) for it in things(Look(look.frame, look.locals)) if type(it) is not int]


def is_harmless(callee: ast.AST, harmless_names: set[str]) -> bool:
    if isinstance(callee, ast.Attribute):
        return callee.attr in HARMLESS_METHODS
    return isinstance(callee, (ast.Lambda, ast.Constant)) or name_of(callee) in harmless_names


def functions_given(called: str, call: ast.Call) -> list[ast.expr]:
    named = [it.value for it in call.keywords if it.arg in ("key", "func")]
    if called in ("accumulate", "groupby"):
        return named + call.args[1:2]
    if (called in LAZY_CALLERS or called == "reduce") and len(call.args) > 1:
        return named + call.args[:1]
    return named


def effects_of(node: ast.AST, unsteady: list[str], harmless_names: set[str]) -> Iterator[Effect]:
    if isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load):
        yield storing(node, unsteady)
    elif isinstance(node, ast.AugAssign):
        is_by_number = isinstance(node.value, ast.Constant) and type(node.value.value) is int
        if isinstance(node.op, ast.Mult) or not is_by_number:
            yield updating(node.target, unsteady)
    elif isinstance(node, ast.Call):
        if not is_harmless(node.func, harmless_names):
            yield calling(node.func, node.args, unsteady)
        called = name_of(node.func)
        for callee in functions_given(called, node):
            if not is_harmless(callee, harmless_names):
                yield calling_later(callee, unsteady) if called in LAZY_CALLERS else calling(callee, None, unsteady)
