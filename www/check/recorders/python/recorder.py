# The driver, with one of its calls watched.

from __future__ import annotations

import codecs
import io
import json
import threading
from contextlib import contextmanager
from typing import Any, Callable, Iterator

from driver import Driver, Outcome
from log import Log
from statements import Program
from tracer import Tracer
from turns import Turns


class Output(io.FileIO):
    def __init__(self, on_text: Callable[[str], None]) -> None:
        super().__init__(1, "w", closefd=False)
        self.on_text = on_text
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def write(self, data: Any) -> int:
        self.on_text(self.decoder.decode(bytes(data)))
        return len(data)


class Recorder(Driver):
    def __init__(self, emit: Callable[[str], Any], tell: Callable[[str], Any]) -> None:
        """`emit` is given the events, and `tell` why they end, if that is before the call does."""
        super().__init__(lambda: io.TextIOWrapper(Output(self.print), "utf-8", "replace", "\n", write_through=True))
        self.emit, self.tell = emit, tell
        self.tracer: Tracer | None = None

    def open(self, code: str, parameters: list[str], entry: str = "", **settings: Any) -> Outcome:
        self.code, self.most, self.unwatched_calls = code, settings["most"], settings["earlier"]
        return super().open(code, parameters, entry)

    def load(self, without_own_calls: bool = False, muted: bool = False) -> Outcome:
        self.is_without_own_calls = without_own_calls
        return super().load(without_own_calls, muted)

    def print(self, text: str) -> None:
        if self.tracer and self.tracer.is_watching and self.tracer.stack:
            self.tracer.log.print(text)

    def on_stop(self, stop: str, detail: str = "") -> None:
        self.tell(json.dumps({"stop": stop, "detail": detail}))

    @contextmanager
    def around_call(self) -> Iterator[None]:
        self.unwatched_calls -= 1
        if self.unwatched_calls >= 0:
            yield
            return
        program = Program(self.code, self.without_own_calls if self.is_without_own_calls else self.whole)
        tracer = self.tracer = Tracer(program, vars(self.module), Log(self.emit, self.most), self.most, self.on_stop)
        # Taking turns slows every line.
        if any(word in self.code for word in ("threading", "concurrent", "multiprocessing")):
            Turns(tracer)
        thrown = None
        tracer.start()
        try:
            yield
        except BaseException as error:
            thrown = error
            raise
        finally:
            tracer.finish(thrown)
            threading.settrace(None)  # type: ignore[arg-type]
            self.tracer = None
