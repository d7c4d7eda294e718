# Finds the object that an expression stands for, without running any of the solution.

from __future__ import annotations

import ast
import operator
from collections import Counter, defaultdict, deque
from types import FrameType, FunctionType, ModuleType
from typing import Any, Callable, Iterable

from kinds import MISSING, fields_of, is_descriptor, is_own, is_plain

MAPS = (dict, defaultdict, Counter)
SEQUENCES = (list, tuple, deque, str)
ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
FRESH = (ast.List, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp, ast.Constant, ast.JoinedStr)


class Unsure(Exception):
    """Anything may have changed."""


class Look:
    """A look at a frame, just after some of a statement has run."""

    __slots__ = ("frame", "locals", "passed")

    def __init__(self, frame: FrameType, variables: Any) -> None:
        self.frame, self.locals = frame, variables
        # What was looked into on the way. If one of them has changed, the way was another.
        self.passed: list[Any] = []


Reader = Callable[[Look], Any]
Place = Callable[[Look], Iterable[Any]]


def unreadable(_: Look) -> Any:
    raise Unsure


def attribute(owner: Any, name: str) -> Any:
    cls = type(owner)
    if cls is ModuleType:
        tables = [vars(owner)]
    elif issubclass(cls, type):
        tables = list(map(vars, owner.__mro__))
    elif is_own(cls):
        tables = [fields_of(owner), *map(vars, cls.__mro__)]
    else:
        raise Unsure
    for table in tables:
        if name in table:
            found = table[name]
            if type(found) in (staticmethod, classmethod):
                return found.__func__
            if table is tables[0] or type(found) is FunctionType or not is_descriptor(found):
                return found
            break
    raise Unsure


def item(owner: Any, key: Any) -> Any:
    cls = type(owner)
    if cls in SEQUENCES and type(key) is int and -len(owner) <= key < len(owner):
        return owner[key]
    if cls in MAPS and is_plain(key):
        return owner.get(key, MISSING)
    raise Unsure


def children(owner: Any) -> Iterable[Any]:
    if type(owner) in MAPS:
        return owner.values()
    if type(owner) in SEQUENCES:
        return owner
    raise Unsure


def key_in(node: ast.Subscript) -> ast.AST:
    # Python 3.8 wraps it.
    return getattr(node.slice, "value") if type(node.slice).__name__ == "Index" else node.slice


def as_lookup(node: ast.AST) -> tuple[ast.AST, ast.AST] | None:
    """The owner and the key of `a[k]`, `a.get(k)` or `a.setdefault(k, [])`."""
    if isinstance(node, ast.Subscript):
        return None if isinstance(node.slice, ast.Slice) else (node.value, key_in(node))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.args:
        if node.func.attr in ("get", "setdefault") and all(isinstance(it, FRESH) for it in node.args[1:]):
            return node.func.value, node.args[0]
    return None


def reader(node: ast.AST, unsteady: list[str]) -> Reader:
    """The `unsteady` names may have had other values while the statement ran."""
    if isinstance(node, ast.Name) and node.id not in unsteady:
        name = node.id

        def variable(look: Look) -> Any:
            for table in (look.locals, look.frame.f_globals, look.frame.f_builtins):
                if name in table:
                    return table[name]
            raise Unsure

        return variable
    if isinstance(node, ast.Constant):
        return lambda _: node.value
    if isinstance(node, ast.Tuple):
        parts = [reader(part, unsteady) for part in node.elts]
        return lambda look: tuple([part(look) for part in parts])
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return reader(ast.BinOp(ast.Constant(0), ast.Sub(), node.operand), unsteady)
    if isinstance(node, ast.BinOp) and type(node.op) in ARITHMETIC:
        left, right, apply = reader(node.left, unsteady), reader(node.right, unsteady), ARITHMETIC[type(node.op)]

        def result(look: Look) -> Any:
            a, b = left(look), right(look)
            if type(a) is not int or type(b) is not int or (b == 0 and apply in (operator.floordiv, operator.mod)):
                raise Unsure
            return apply(a, b)

        return result
    lookup = (node.value, ast.Constant(node.attr)) if isinstance(node, ast.Attribute) else as_lookup(node)
    if not lookup:
        return unreadable
    owner_of, key_of = (reader(part, unsteady) for part in lookup)
    find = attribute if isinstance(node, ast.Attribute) else item

    def part_of(look: Look) -> Any:
        owner = owner_of(look)
        look.passed.append(owner)
        return find(owner, key_of(look))

    return part_of


def place(node: ast.AST, unsteady: list[str]) -> Place:
    """Where a key cannot be read, every item of its owner is a candidate."""
    if isinstance(node, FRESH):
        return lambda _: ()
    read, lookup = reader(node, unsteady), as_lookup(node)
    owners_of = place(lookup[0], unsteady) if lookup and not isinstance(lookup[0], FRESH) else unreadable

    def candidates(look: Look) -> Iterable[Any]:
        try:
            return (read(look),)
        except Unsure:
            owners = owners_of(look)
            look.passed.extend(owners)
            return [child for owner in owners for child in children(owner)]

    return candidates
