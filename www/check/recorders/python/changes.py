# Writes what the running statement has changed, in variables and in objects.

from __future__ import annotations

import io
import sys
from contextlib import suppress
from types import FrameType
from typing import Any

from effects import NeverSure, Suspects
from kinds import MISSING, is_data, is_own, statics_of
from log import Log, quoted
from objects import APPEND, Known, Objects, Way
from places import MAPS, Look, Unsure
from statements import IDLE, NOWHERE, Function, Statement

SIMPLE = {int, str, bool, float}


class Frame:
    __slots__ = ("frame", "function", "depth", "shown", "statement", "start", "suspects")

    def __init__(self, frame: FrameType, function: Function, depth: int, statement: Statement) -> None:
        self.frame, self.function, self.depth, self.statement = frame, function, depth, statement
        self.shown: dict[str, Any] = {}
        # The instruction at which a statement with parts began.
        self.start: int | None = None
        # Those from before a call in the statement, which may have moved them out of sight.
        self.suspects: Suspects = []


class Quoted(dict):  # type: ignore[type-arg]
    def __missing__(self, name: str) -> str:
        self[name] = quoted(name)
        return self[name]


class Changes:
    def __init__(self, log: Log, objects: Objects, stack: list[Frame], module: dict[str, Any]) -> None:
        self.events, self.objects, self.stack, self.module = log.events, objects, stack, module
        self.globals = Frame(sys._getframe(), NOWHERE, 0, IDLE)
        self.names = Quoted()
        # Whether code has run that the statement does not tell of; and whether any may from now on.
        self.is_unsure = self.is_never_sure = False

    def show(self, frame: Frame, name: str, value: Any) -> None:
        shown = frame.shown
        old = shown.get(name, MISSING)
        if value is old:
            return
        cls = type(value)
        if cls in SIMPLE:
            if cls is type(old) and value == old:
                return
            text = self.objects.mention(value)
        elif value is not MISSING and is_data(value):
            text = self.objects.value(value, name)
        else:
            if shown.pop(name, MISSING) is not MISSING:
                self.events.append(f'["unset",{frame.depth},{self.names[name]}]')
            return
        shown[name] = value
        self.events.append(f'["set",{frame.depth},{self.names[name]},{text}]')

    def show_locals(self, frame: Frame) -> None:
        owners = frame.function.owners
        for name, value in frame.frame.f_locals.items():
            if name not in owners or not owners[name].running:
                self.show(frame, name, value)

    def show_globals(self) -> None:
        variables = {name: value for name, value in self.module.items() if not name.startswith("__")}
        for value in list(variables.values()):
            if issubclass(type(value), type) and is_own(value):
                variables.update(statics_of(value))
        for name in {**self.globals.shown, **variables}:
            self.show(self.globals, name, variables.get(name, MISSING))

    def show_shared(self, top: Frame, name: str, variables: Any) -> None:
        """A frame does not tell whose variable it shares, so each that may is read."""
        holders = top.function.owners[name].running
        if not holders or name in top.shown:
            holders = [it for it in self.stack if name in it.shown and name in it.function.owners] + holders
        value, is_held = variables.get(name, MISSING), False
        for holder in holders:
            held = holder.frame.f_locals.get(name, MISSING)
            self.show(holder, name, held)
            is_held = is_held or held is value
        if not is_held:
            self.show(top, name, value)

    def settle(self, top: Frame, is_done: bool) -> None:
        """`is_done` is false where the statement pauses for a call."""
        statement = top.statement
        names = statement.names if is_done else statement.settled_names
        if names or statement.effects:
            variables, function = top.frame.f_locals, top.function
            for name in names:
                if name in function.own_names:
                    self.show(top, name, variables.get(name, MISSING))
                elif name in function.owners:
                    self.show_shared(top, name, variables)
                else:
                    self.show(self.globals, name, self.module.get(name, MISSING))
            if statement.effects:
                self.settle_effects(top, Look(top.frame, variables), is_done)
        if self.is_unsure:
            self.is_unsure = self.is_never_sure
            self.show_globals()
            self.objects.compare_all()
        elif self.objects.growing:
            self.objects.compare_growing()

    def settle_effects(self, top: Frame, look: Look, is_done: bool) -> None:
        # A solution may have put a buffer of its own before the output.
        if type(sys.stdout) is io.TextIOWrapper and not sys.stdout.write_through:
            with suppress(ValueError):
                sys.stdout.flush()
        suspects: Suspects = []
        for effect in top.statement.effects:
            try:
                suspects += effect(look)
            except Unsure as doubt:
                self.is_unsure = True
                self.is_never_sure |= isinstance(doubt, NeverSure)
        if suspects or top.suspects:
            self.compare(top, suspects, look, is_done)

    def compare(self, top: Frame, suspects: Suspects, look: Look, is_done: bool) -> None:
        places: dict[Known, set[Any]] = {}
        for thing, where in suspects + top.suspects:
            known = self.objects.changeable.get(id(thing))
            if known:
                places.setdefault(known, set()).add(where)
        top.suspects = [] if is_done else [(known.thing, where) for known in places for where in places[known]]
        if self.is_unsure:
            return
        for known, wheres in places.items():
            written = len(self.events)
            # Keys can be looked at one by one, but two ways together may hide each other's work.
            is_each_enough = len(wheres) == 1 or not any(it is None or type(it) is Way for it in wheres)
            for where in wheres if is_each_enough else [None]:
                self.objects.compare_at(known, where)
            if look.passed and len(self.events) > written and id(known.thing) in map(id, look.passed):
                # A new key leaves the way to the others as it was.
                self.is_unsure |= not (type(known.thing) in MAPS and wheres == {APPEND})
