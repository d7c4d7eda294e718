# The events on their way out, within the limits.

from __future__ import annotations

import sys
from json.encoder import encode_basestring_ascii
from typing import Any, Callable

# So many events may wait to see whether an exception is caught.
MOST_HELD = 10_000


class Stop(Exception):
    """Watching ends, for the reason in its arguments."""


def quoted(text: str) -> str:
    # Half of a surrogate pair is no text.
    return encode_basestring_ascii(text if text.isascii() else text.encode("utf-8", "replace").decode())


class Log:
    def __init__(self, emit: Callable[[str], Any], most: dict[str, int]) -> None:
        self.emit = emit
        self.events: list[str] = []
        self.room = most["bytes"]
        self.room_to_print = most["printed"]
        self.thrown: BaseException | None = None
        self.thrown_at = 0

    def print(self, text: str) -> None:
        text = text[: self.room_to_print]
        self.room_to_print -= len(text)
        if text:
            self.events.append(f'["print",{quoted(text)}]')

    def throw(self, error: BaseException) -> None:
        """What follows is held back while `finally` and `except` clauses may still pass it on."""
        self.thrown, self.thrown_at = error, len(self.events)

    def end_on(self, error: BaseException | None) -> None:
        if error is not None and error is self.thrown:
            later = self.events[self.thrown_at :]
            self.events[self.thrown_at :] = [event for event in later if event.startswith('["print"')]
        self.thrown = None

    def flush(self) -> None:
        count = len(self.events)
        if self.thrown is not None and self.thrown is sys.exc_info()[1] and count < MOST_HELD:
            count, self.thrown_at = self.thrown_at, 0
        else:
            self.thrown = None
        if not count:
            return
        text = ",\n".join(self.events[:count]) + ",\n"
        del self.events[:count]
        self.room -= len(text)
        if self.room < 0:
            raise Stop("bytes")
        self.emit(text)
