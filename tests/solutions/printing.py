# Runs a solution unrecorded, with a print before each simple statement that starts a line. Each
# gives the line and the variables of every frame, in the form of replay.mjs's plain values.
import ast
import collections
import json
import math
import os
import queue
import sys
import types

code, arguments, most = json.load(sys.stdin)
lines, samples = set(), []


def plain(value, depth=6):
    if isinstance(value, float) and math.isinf(value):
        return {"text": repr(value)}
    if value is None or isinstance(value, (int, float, str)):
        return value
    if isinstance(value, queue.Queue):
        value = value.queue
    if isinstance(value, (list, tuple, collections.deque, bytearray, set, frozenset)):
        items = [plain(item, depth - 1) for item in value] if depth else []
        return {"set": sorted(map(compact, items))} if isinstance(value, (set, frozenset)) else items
    if isinstance(value, dict):
        pairs = value.items()
    elif type(value).__module__ == "solution":
        slots = [name for name in sorted(getattr(value, "__slots__", ())) if hasattr(value, name)]
        pairs = [(name, getattr(value, name)) for name in slots] or getattr(value, "__dict__", {}).items()
    else:
        return {"text": type(value).__name__}
    return [plain(item, depth - 1) for pair in pairs for item in pair] if depth else []


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def variables(table):
    return {
        name: plain(value)
        for name, value in table.items()
        if not (name.startswith("__") or callable(value) or isinstance(value, types.ModuleType))
    }


def sample(line):
    if len(samples) == most:
        finish()
    frame = sys._getframe(1)
    shared = frame.f_code.co_freevars
    own = {name: value for name, value in frame.f_locals.items() if name not in shared}
    samples.append([line, variables(own), variables(frame.f_locals), variables(frame.f_globals)])


def finish():
    sys.__stdout__.write(compact({"lines": sorted(lines), "samples": samples}))
    sys.__stdout__.flush()
    os._exit(0)


def add_prints(node, is_in_function):
    for field in ("body", "orelse", "finalbody", "handlers"):
        block = []
        for part in getattr(node, field, []):
            is_scope = isinstance(part, (ast.FunctionDef, ast.ClassDef))
            add_prints(part, isinstance(part, ast.FunctionDef) if is_scope else is_in_function)
            is_simple = isinstance(part, (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Delete, ast.If))
            if is_in_function and is_simple and not code.split("\n")[part.lineno - 1][: part.col_offset].strip():
                lines.add(part.lineno)
                block += ast.parse(f"__sample__({part.lineno})").body
            block.append(part)
        if block:
            setattr(node, field, block)


tree = ast.parse(code)
add_prints(tree, False)
module = sys.modules["solution"] = types.ModuleType("solution")
module.__sample__ = sample
sys.stdout = open(os.devnull, "w", encoding="utf-8")
exec(compile(tree, "<solution>", "exec"), vars(module))
entry = module.Solution().solution if hasattr(module, "Solution") else module.solution
samples.clear()
entry(*json.loads(f"[{arguments}]"))
finish()
