# Follows one call with sys.settrace, and writes its lines, calls and returns.

from __future__ import annotations

import dis
import sys
import time
from contextlib import suppress
from types import FrameType
from typing import Any, Callable

from changes import Changes, Frame
from driver import FILE
from log import Log, Stop
from objects import Objects
from statements import IDLE, Program

# Levels added to the recursion limit, for the tracer's own calls.
HEADROOM = 40
# Events are sent after this many lines at most, and after each line while lines are slow.
LONGEST_STRIDE = 512
SLOW_SECONDS = 0.05
RETURNS = {dis.opmap.get(name) for name in ("RETURN_VALUE", "RETURN_CONST")}
YIELDS = {dis.opmap.get(name) for name in ("YIELD_VALUE", "RESUME")}
# The page has only the clock.
clock = time.monotonic if sys.platform == "emscripten" else time.process_time


def descend(levels: int) -> None:
    # A comparison would take a level of its own in some versions.
    if levels:
        descend(levels - 1)


class Tracer:
    def __init__(
        self, program: Program, module: dict[str, Any], log: Log, most: dict[str, int], on_stop: Callable[..., None]
    ) -> None:
        self.functions, self.log, self.events, self.on_stop = program.functions, log, log.events, on_stop
        self.stack: list[Frame] = []
        self.objects = Objects(log, most, program.heap_names)
        self.changes = Changes(log, self.objects, self.stack, module)
        # With threads, these two are wrapped.
        self.hook_of_calls: Any = self.on_call
        self.hook: Any = self.on_step
        self.is_watching = self.is_first_call = True
        self.lines_left = most["lines"]
        self.stride = self.countdown = 1
        self.last_tick = clock()
        self.deadline = self.last_tick + most["seconds"]
        # Frames that an exception has left. They return only once it proves to be caught.
        self.unwound = 0
        self.has_just_thrown: FrameType | None = None
        # The count of events, and of unwound frames, before the latest call.
        self.before_call = 0, 0
        # The latest call that was one too deep, and its error.
        self.refused: FrameType | None = None
        self.overflow = RecursionError()

    def start(self) -> None:
        self.raise_limit()
        sys.settrace(self.hook_of_calls)

    def raise_limit(self) -> None:
        self.limit = min(sys.getrecursionlimit() + HEADROOM, 2**31 - 1)
        sys.setrecursionlimit(self.limit)

    def stop(self, *why: str) -> None:
        if not self.is_watching:
            return
        self.is_watching = False
        sys.settrace(None)
        # A frame's trace function is whatever its last hook returns.
        self.hook = None
        for frame in self.stack:
            frame.frame.f_trace = None
        if sys.getrecursionlimit() == self.limit:
            with suppress(RecursionError):
                sys.setrecursionlimit(self.limit - HEADROOM)
        self.log.end_on(None)
        # What was written last may mention objects that there was no room for.
        if why != ("bytes",):
            try:
                self.log.flush()
            except Stop as full:
                why = full.args
        if why:
            self.on_stop(*why)

    def fail(self, error: Exception) -> None:
        """No error of the tracer's may reach the solution."""
        self.stop(*(error.args if isinstance(error, Stop) else ("unsupported", type(error).__name__)))

    def finish(self, error: BaseException | None) -> None:
        is_lost = self.is_watching and sys.gettrace() is not self.hook_of_calls
        sys.setprofile(None)
        if error is self.overflow:
            self.trim_traceback(self.overflow)
        self.log.end_on(error)
        if is_lost and error is None:
            self.stop("unsupported", "sys.settrace")
        self.stop()

    def tick(self) -> None:
        """Sends the events and looks at the limits, which costs too much for every line."""
        self.lines_left -= self.stride - self.countdown
        self.log.flush()
        now = clock()
        if self.lines_left <= 0 or now > self.deadline:
            raise Stop("seconds" if self.lines_left > 0 else "lines")
        self.objects.forget_unused()
        is_slow = now - self.last_tick > SLOW_SECONDS
        self.stride = self.countdown = 1 if is_slow else min(2 * self.stride, LONGEST_STRIDE, self.lines_left)
        self.last_tick = now

    def pass_time(self) -> None:
        """Counts towards the next look at the clock, but not as a line."""
        self.lines_left += 1
        self.countdown -= 1
        if not self.countdown:
            self.tick()

    def close_unwound(self) -> None:
        self.events.extend(['["return"]'] * self.unwound)
        self.unwound = 0

    def on_call(self, frame: FrameType, _event: str, _value: Any) -> Any:
        if frame.f_code.co_filename != FILE or not self.is_watching:
            return None
        if sys.getrecursionlimit() != self.limit:
            self.raise_limit()
        step = self.enter
        # A frame may stand on several levels of library code.
        if 8 * len(self.stack) + 3 * HEADROOM > self.limit and self.stack:
            try:
                descend(HEADROOM - 2)
            except RecursionError:
                step = self.refuse
        try:
            hook = step(frame)
        except Exception as error:
            return self.fail(error)
        if self.refused is frame:
            raise self.overflow
        return hook

    def enter(self, frame: FrameType) -> Any:
        stack, changes = self.stack, self.changes
        function = self.functions.get(id(frame.f_code))
        if function is None:
            # A generator expression may run long after its own statement.
            if stack and stack[-1].function.get(frame.f_lineno) is not stack[-1].statement:
                changes.is_unsure = True
            if not self.unwound:
                self.pass_time()
            return None
        self.before_call = len(self.events), self.unwound
        if self.unwound:
            self.close_unwound()
        if stack and (stack[-1].statement.may_write or changes.is_unsure):
            changes.settle(stack[-1], False)
        top = Frame(frame, function, len(stack) + 1, function[frame.f_lineno] if function.is_generator else IDLE)
        stack.append(top)
        function.running.append(top)
        self.events.append(f'["call",{changes.names[function.name]},{function.line}]')
        if self.is_first_call:
            self.is_first_call = False
            changes.show_globals()
        changes.show_locals(top)
        return self.hook

    def on_step(self, frame: FrameType, event: str, value: Any) -> Any:
        try:
            top, changes = self.stack[-1], self.changes
            last = top.statement
            if event == "line":
                statement = top.function[frame.f_lineno]
                if statement.has_parts:
                    if statement is last and top.start not in (None, frame.f_lasti):
                        self.pass_time()
                        return self.hook
                    top.start = frame.f_lasti
                if self.unwound:
                    self.close_unwound()
                if last.may_write or changes.is_unsure:
                    changes.settle(top, True)
                top.statement = statement
                self.has_just_thrown = None
                self.events.append(statement.event)
                self.countdown -= 1
                # A statement that never ends most likely does so the first time.
                if not self.countdown or statement.is_new:
                    statement.is_new = False
                    self.tick()
            elif event == "return":
                self.on_return(top, value)
            elif type(value[1]) is GeneratorExit and top.function.ends_at_once:
                self.take_back_call(top)
                return None
            else:
                self.on_exception(top, value[1])
        except Exception as error:
            self.fail(error)
        return self.hook

    def on_return(self, top: Frame, value: Any) -> None:
        is_thrown = False
        if value is None:
            step = top.frame.f_code.co_code[top.frame.f_lasti]
            is_thrown = step not in RETURNS and (step not in YIELDS or self.has_just_thrown is top.frame)
        if is_thrown:
            self.unwound += 1
        else:
            if self.unwound:
                self.close_unwound()
            if top.statement.may_write or self.changes.is_unsure:
                self.changes.settle(top, True)
            self.events.append(f'["return",{self.objects.value(value)}]')
        self.stack.pop()
        top.function.running.pop()
        # Generators that are discarded after the call are no part of it.
        if not self.stack:
            self.functions = {}

    def take_back_call(self, top: Frame) -> None:
        """Python resumes a generator in order to discard it, which is no step of the solution's."""
        start, self.unwound = self.before_call
        its_own = ('["return"', '["call"', f'["set",{top.depth},')
        self.events[start:] = [event for event in self.events[start:] if not event.startswith(its_own)]
        self.stack.pop()
        top.function.running.pop()
        top.frame.f_trace = None

    def on_exception(self, top: Frame, error: BaseException) -> None:
        self.has_just_thrown = top.frame
        if error is not self.log.thrown and type(error) is not GeneratorExit:
            # Library code has raised this one, perhaps in place of another.
            if self.unwound:
                self.close_unwound()
            self.changes.settle(top, False)
            self.log.throw(error)

    def refuse(self, frame: FrameType) -> None:
        """Prepares the error that this call would have met without the headroom."""
        self.changes.settle(self.stack[-1], False)
        self.refused, self.overflow = frame, RecursionError("maximum recursion depth exceeded")
        self.log.throw(self.overflow)
        # Python drops a trace function that raises, but still calls a profiler.
        sys.setprofile(self.trace_again)

    def trace_again(self, frame: FrameType, event: str, value: Any) -> None:
        sys.setprofile(None)
        sys.settrace(self.hook_of_calls)
        if event == "call":
            frame.f_trace = self.hook_of_calls(frame, event, value)
        elif event == "return" and frame is self.stack[-1].frame:
            self.hook(frame, event, value)

    def trim_traceback(self, error: BaseException) -> None:
        """It must end at the call that was refused, as in a plain run."""
        link = error.__traceback__
        while link and link.tb_next:
            if link.tb_next.tb_frame is self.refused:
                link.tb_next = None
            link = link.tb_next
