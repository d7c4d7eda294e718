# What sort of thing a value is, and what it holds, found without running any of the solution.

from __future__ import annotations

import array
import queue
from collections import OrderedDict, deque
from itertools import chain
from types import MemberDescriptorType, ModuleType
from typing import Any, Callable, Iterable, NamedTuple

MISSING: Any = object()
QUEUES = {queue.Queue: "queue", queue.LifoQueue: "list", queue.PriorityQueue: "heap"}


class Sort(NamedTuple):
    kind: str
    items: Callable[[Any], Iterable[Any]]
    can_change: bool = True


def is_own(cls: type) -> bool:
    return vars(cls).get("__module__") == "solution"


def fields_of(thing: Any) -> dict[str, Any]:
    cls = type(thing)
    fields = object.__getattribute__(thing, "__dict__") if cls.__dictoffset__ else {}
    for base in cls.__mro__:
        if "__slots__" in vars(base):
            for name, slot in vars(base).items():
                if type(slot) is MemberDescriptorType:
                    try:
                        fields = {**fields, name: slot.__get__(thing)}
                    except AttributeError:
                        pass
    return fields


def ordered_items(ordered: Any) -> Iterable[Any]:
    # Its own order is only to be had by hashing each key.
    is_safe = all(map(is_plain, dict.keys(ordered)))
    return chain.from_iterable((OrderedDict if is_safe else dict).items(ordered))


# A subclass may have its own `__iter__`, so the base's is named.
BASES = {
    list: Sort("list", list.__iter__),
    bytearray: Sort("list", bytearray.__iter__),
    array.array: Sort("list", array.array.__iter__),
    deque: Sort("queue", deque.__iter__),
    set: Sort("set", set.__iter__),
    dict: Sort("map", lambda it: chain.from_iterable(dict.items(it))),
    OrderedDict: Sort("map", ordered_items),
    tuple: Sort("tuple", tuple.__iter__, False),
    frozenset: Sort("set", frozenset.__iter__, False),
}
RECORD = Sort("record", lambda it: chain.from_iterable(fields_of(it).items()))


def sort_of(cls: type) -> Sort | None:
    for base in cls.__mro__:
        if base in BASES:
            return BASES[base]
    return RECORD if is_own(cls) and not issubclass(cls, type) else None


def is_plain(key: Any) -> bool:
    """Whether it is hashed and compared without the solution's help."""
    cls = type(key)
    return cls is int or cls is str or (cls is tuple and all(type(it) in (int, str) for it in key))


def is_data(value: Any) -> bool:
    cls = type(value)
    if callable(value):
        return is_own(cls) and not issubclass(cls, type)
    return cls is not ModuleType and cls.__module__ not in ("typing", "__future__")


def statics_of(cls: type) -> dict[str, Any]:
    return {
        f"{cls.__name__}.{name}": value
        for name, value in vars(cls).items()
        if not name.startswith("_") and type(value) is not cls and not is_descriptor(value)
    }


def is_descriptor(value: Any) -> bool:
    return any("__get__" in vars(base) for base in type(value).__mro__)
