# Writes values as events, and finds what has changed in an object since it was last written.

from __future__ import annotations

import math
from collections import defaultdict
from enum import Enum
from itertools import chain, compress, count, islice
from operator import is_not
from sys import getrefcount
from typing import Any, Iterable

from kinds import QUEUES, Sort, is_plain, sort_of
from log import Log, Stop, quoted

LARGEST_EXACT = 2**53
EMPTY_LIST_SIZE = [].__sizeof__()
# More replaced items than this, side by side, are told as one splice.
MOST_PUTS = 8


class Way:
    """How an object is known to have changed, which spares a look at the whole of it."""


APPEND, POP, APPEND_LEFT, POP_LEFT, HEAP_PUSH, HEAP_POP = (Way() for _ in range(6))


class Known:
    """An object that has been written. Holding it keeps its address from being used again."""

    __slots__ = ("thing", "id", "mention", "sort", "items", "order", "positions")

    def __init__(self, thing: Any, number: int, sort: Sort) -> None:
        self.thing, self.id, self.mention, self.sort = thing, number, f"[{number}]", sort
        self.items: list[Any] = []
        # Of a set: its items' addresses in the order that they were written.
        self.order: list[int] | None = None
        # Of a map: where its plain keys are among the items, once that has been asked.
        self.positions: dict[Any, int] | None = None


def holders_of(known: Known) -> int:
    return getrefcount(known.thing)


HELD_BY_NO_OTHER = holders_of(Known([], 0, Sort("", iter)))


def differences(old: Iterable[Any], new: Iterable[Any]) -> Iterable[int]:
    """By identity, since `==` takes 1 for True and may run the solution's code."""
    return compress(count(), map(is_not, old, new))


def changed_span(old: list[Any], new: list[Any], width: int = 1) -> tuple[int, int, int]:
    """Where the two begin to differ, and where that ends in each, in whole entries."""
    shorter = min(len(old), len(new))
    start = next(iter(differences(old, new)), shorter)
    start -= start % width
    kept = next(iter(differences(islice(reversed(old), shorter - start), reversed(new))), shorter - start)
    kept -= kept % width
    return start, len(old) - kept, len(new) - kept


def positions_in(entries: list[Any], start: int) -> dict[Any, int]:
    return {entries[at]: at for at in range(start, len(entries), 2) if is_plain(entries[at])}


def text_value(text: str) -> str:
    return f'{{"text":{quoted(text)}}}'


class Objects:
    def __init__(self, log: Log, most: dict[str, int], heap_names: set[str]) -> None:
        self.log, self.write = log, log.events.append
        self.most_items, self.longest = most["items"], most["text"]
        self.heap_names = heap_names
        self.changeable: dict[int, Known] = {}
        self.fixed: dict[int, Known] = {}
        self.sorts: dict[type, Sort | None] = {}
        self.numbers = count(1)
        self.unwritten: list[tuple[Known, str, str]] = []
        # Merely reading one of these may add to it.
        self.growing: list[Known] = []
        self.forget_at = 0

    def value(self, thing: Any, name: str = "") -> str:
        """Writes any objects in it that are new."""
        text = self.mention(thing, name)
        if self.unwritten:
            self.write_new()
        return text

    def mention(self, thing: Any, name: str = "") -> str:
        cls = type(thing)
        if cls is int:
            if -LARGEST_EXACT <= thing <= LARGEST_EXACT:
                return str(thing)
            return text_value(str(thing) if thing.bit_length() < 3 * self.longest else "int")
        if cls is str:
            return quoted(thing if len(thing) <= self.longest else thing[: self.longest - 1] + "…")
        if cls is bool:
            return "true" if thing else "false"
        if thing is None:
            return "null"
        if cls is float:
            return repr(thing) if math.isfinite(thing) else text_value(repr(thing))
        kind = QUEUES.get(cls)
        if kind and "queue" in vars(thing):
            thing = thing.queue
        known = self.changeable.get(id(thing)) or self.fixed.get(id(thing))
        if known:
            return known.mention
        if issubclass(cls, Enum):
            return text_value(f"{cls.__name__}.{vars(thing).get('_name_')}")
        sort = self.sort_of(thing)
        if not sort:
            return text_value(cls.__name__)
        known = Known(thing, next(self.numbers), sort)
        (self.changeable if sort.can_change else self.fixed)[id(thing)] = known
        if issubclass(cls, defaultdict):
            self.growing.append(known)
        kind = kind or ("heap" if cls is list and name in self.heap_names else sort.kind)
        self.unwritten.append((known, kind, cls.__name__))
        return known.mention

    def sort_of(self, thing: Any) -> Sort | None:
        cls = type(thing)
        if cls not in self.sorts:
            self.sorts[cls] = sort_of(cls)
        return self.sorts[cls]

    def mentions(self, known: Known, items: list[Any]) -> str:
        if known.sort.kind == "record":
            names = [name if type(name) is str else "" for name in ["", *items]]
            return ",".join(map(self.mention, items, names))
        return ",".join(map(self.mention, items))

    def items_of(self, known: Known) -> list[Any]:
        return list(islice(known.sort.items(known.thing), self.most_items))

    def write_new(self) -> None:
        """In a loop, since a linked structure may be deeper than the stack."""
        events, room = [], self.log.room
        while self.unwritten:
            known, kind, type_name = self.unwritten.pop()
            items = self.items_of(known)
            length = f",{len(list(known.sort.items(known.thing)))}" if len(items) == self.most_items else ""
            events.append(f'["new",{known.id},"{kind}",{quoted(type_name)},[{self.mentions(known, items)}]{length}]')
            if known.sort.can_change:
                known.items = items
                if kind == "set":
                    known.order = list(map(id, items))
            room -= len(events[-1])
            if room < 0:
                raise Stop("bytes")
        self.log.events.extend(reversed(events))

    def put(self, known: Known, at: int, item: Any) -> None:
        old = known.items[at]
        known.items[at] = item
        cls = type(item)
        if cls is type(old) and cls in (int, str, float, bool) and item == old:
            return
        name = known.items[at - 1] if known.sort.kind == "record" else ""
        self.write(f'["put",{known.id},{at},{self.value(item, name if type(name) is str else "")}]')

    def splice(self, known: Known, start: int, end: int, items: list[Any]) -> None:
        known.items[start:end] = items
        self.write_splice(known, start, end - start, items)

    def write_splice(self, known: Known, at: int, removed: int, items: list[Any]) -> None:
        if removed or items:
            added = self.mentions(known, items)
            if self.unwritten:
                self.write_new()
            self.write(f'["splice",{known.id},{at},{removed},[{added}]]')

    def compare(self, known: Known) -> None:
        old, kind = known.items, known.sort.kind
        new = self.items_of(known)
        # A list looks empty for as long as `sort` is at work on it.
        if not new and type(known.thing) is list and known.thing.__sizeof__() < EMPTY_LIST_SIZE:
            return
        if kind == "set":
            return self.compare_set(known, new)
        known.positions = None
        if len(old) == len(new):
            places = list(differences(old, new))
            if len(places) > MOST_PUTS and kind in ("list", "queue"):
                start, end = places[0], places[-1] + 1
                if end - start < 2 * len(places):
                    return self.splice(known, start, end, new[start:end])
            for at in places:
                self.put(known, at, new[at])
        else:
            start, old_end, new_end = changed_span(old, new, 2 if kind in ("map", "record") else 1)
            self.splice(known, start, old_end, new[start:new_end])

    def compare_set(self, known: Known, new: list[Any]) -> None:
        """A set reorders itself as it grows, which is no change."""
        start, old_end, new_end = changed_span(known.items, new)
        before, after = known.items[start:old_end], new[start:new_end]
        known.items = new
        old_addresses = set(map(id, before))
        gone = old_addresses.difference(map(id, after))
        added = [item for item in after if id(item) not in old_addresses]
        order = known.order or []
        known.order = order
        if gone and len(gone) == len(order):
            self.write_splice(known, 0, len(order), [])
            order.clear()
        elif gone:
            for at in reversed(list(compress(count(), map(gone.__contains__, order)))):
                self.write_splice(known, at, 1, [])
                del order[at]
        self.write_splice(known, len(order), 0, added)
        order.extend(map(id, added))

    def compare_at(self, known: Known, where: Any) -> None:
        """`where` is an index, a plain key, a way, or None for anywhere."""
        thing, size = known.thing, len(known.items)
        if type(where) is int and type(thing) is list and min(len(thing), self.most_items) == size:
            at = where + len(thing) if where < 0 else where
            if 0 <= at < size and thing[at] is not known.items[at]:
                self.put(known, at, thing[at])
        elif where is None or max(size, 2 * len(thing)) >= self.most_items:
            self.compare(known)
        elif known.sort.kind == "map":
            self.add_entries(known)
            if where is not APPEND and where in thing:
                self.compare_entry(known, where)
        elif where is APPEND or where is POP:
            self.splice(known, min(size, len(thing)), size, [thing[at] for at in range(size, len(thing))])
        elif where is APPEND_LEFT or where is POP_LEFT:
            self.splice(known, 0, max(0, size - len(thing)), [thing[at] for at in range(len(thing) - size)])
        elif where is HEAP_PUSH and len(thing) == size + 1:
            self.follow_push(known)
        elif where is HEAP_POP and len(thing) == size - 1:
            self.follow_pop(known)
        else:
            self.compare(known)

    def add_entries(self, known: Known) -> None:
        size = len(known.items)
        last = list(islice(reversed(dict.items(known.thing)), dict.__len__(known.thing) - size // 2))
        self.splice(known, size, size, list(chain.from_iterable(reversed(last))))
        if known.positions is not None:
            known.positions.update(positions_in(known.items, size))

    def compare_entry(self, known: Known, key: Any) -> None:
        if known.positions is None:
            known.positions = positions_in(known.items, 0)
        at = known.positions.get(key)
        if at is None:
            self.compare(known)
        elif known.items[at + 1] is not known.thing[key]:
            self.put(known, at + 1, known.thing[key])

    def follow_push(self, known: Known) -> None:
        heap, at = known.thing, len(known.items)
        self.splice(known, at, at, [heap[at]])
        while at:
            at = (at - 1) // 2
            if heap[at] is not known.items[at]:
                self.put(known, at, heap[at])

    def follow_pop(self, known: Known) -> None:
        heap, old = known.thing, known.items
        self.splice(known, len(heap), len(old), [])
        path = [0] if heap else []
        for at in path:
            has_changed = heap[at] is not old[at]
            for child in range(2 * at + 1, min(2 * at + 3, len(heap))):
                # An item may have moved up into the place of its double.
                if has_changed or old[child] is old[at]:
                    path.append(child)
            if has_changed:
                self.put(known, at, heap[at])

    def compare_growing(self) -> None:
        for known in self.growing:
            if len(known.items) < 2 * dict.__len__(known.thing) <= self.most_items:
                self.add_entries(known)

    def compare_all(self) -> None:
        for known in list(self.changeable.values()):
            if holders_of(known) > HELD_BY_NO_OTHER:
                self.compare(known)
            else:
                del self.changeable[id(known.thing)]

    def forget_unused(self) -> None:
        if len(self.changeable) + len(self.fixed) < self.forget_at:
            return
        for table in (self.changeable, self.fixed):
            for address in list(table):
                if holders_of(table[address]) <= HELD_BY_NO_OTHER:
                    del table[address]
        self.growing[:] = [known for known in self.growing if id(known.thing) in self.changeable]
        self.forget_at = 2 * (len(self.changeable) + len(self.fixed)) + 100
