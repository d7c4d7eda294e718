# Lets threads take turns, so that a thread's calls lie on the one stack, above those of its starter.

from __future__ import annotations

import threading
from types import FrameType
from typing import Any, Callable

from driver import FILE
from tracer import Tracer

# A thread that makes no step for so long is taken to wait for one whose turn it is not.
PATIENCE_SECONDS = 2


class Turns:
    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self.changed = threading.Condition()
        # Each thread that has frames, with the height of the stack below them.
        self.threads = [(threading.get_ident(), -1)]
        self.steps = 0
        tracer.hook_of_calls, tracer.hook = self.in_turn(tracer.on_call), self.in_turn(tracer.on_step)
        threading.settrace(tracer.hook_of_calls)

    def in_turn(self, hook: Callable[[FrameType, str, Any], Any]) -> Callable[[FrameType, str, Any], Any]:
        def take_turn(frame: FrameType, event: str, value: Any) -> Any:
            tracer = self.tracer
            if frame.f_code.co_filename != FILE or not tracer.is_watching:
                return None
            with self.changed:
                self.await_turn()
                self.steps += 1
                following = hook(frame, event, value) if tracer.is_watching else None
                if len(tracer.stack) == self.threads[-1][1] or not tracer.is_watching:
                    del self.threads[max(1, len(self.threads) - 1) :]
                    self.changed.notify_all()
                return following

        return take_turn

    def await_turn(self) -> None:
        me = threading.get_ident()
        if me not in dict(self.threads):
            self.threads.append((me, len(self.tracer.stack)))
        while self.tracer.is_watching and self.threads[-1][0] != me:
            steps = self.steps
            if not self.changed.wait(PATIENCE_SECONDS) and steps == self.steps:
                self.tracer.stop("unsupported", "threading")
