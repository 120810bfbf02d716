"""Runs a compiled program, and reports where it fails as crash_report.hpp says.

Usage: checked.py TIME_MS PROGRAM ARGUMENT...
"""

import marshal
import os
import signal
import sys
import traceback
from types import FrameType, ModuleType
from typing import NoReturn, Optional

MOST_FRAMES = 96
HEADER_BYTES = 16


def take_log() -> int:
    """Only the start of the log is kept, so nothing else may write to it."""
    log = os.dup(2)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    if os.path.sameopenfile(1, log):
        os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
    return log


def fail(log: int, kind: str, note: str, frames: list[tuple[FrameType, int]]) -> NoReturn:
    text = f"\n@fault {kind}\n@note {note}\n"
    for frame, line in frames[:MOST_FRAMES]:
        folder, name = os.path.split(frame.f_code.co_filename)
        if folder == "/run/program":
            text += f"@at {name}:{line}\n"
    os.write(log, text.encode(errors="replace"))
    os._exit(1)


def main() -> None:
    log = take_log()
    time_ms = int(sys.argv[1])
    del sys.argv[:2]
    sys.path[0] = os.path.dirname(sys.argv[0])
    with open(sys.argv[0], "rb") as compiled:
        code = marshal.loads(compiled.read()[HEADER_BYTES:])
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = sys.argv[0]

    def on_timer(_: int, frame: Optional[FrameType]) -> None:
        fail(log, "time", "", list(traceback.walk_stack(frame)))

    signal.signal(signal.SIGPROF, on_timer)
    # The rest of the time is for the report.
    signal.setitimer(signal.ITIMER_PROF, time_ms / 1000 * 3 / 4)
    # For the frames that lie beneath the program's here.
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)
    try:
        exec(code, vars(program))
    except Exception as error:
        signal.setitimer(signal.ITIMER_PROF, 0)
        kind = type(error)
        frames = list(traceback.walk_tb(error.__traceback__))
        fail(log, "exception", kind.__name__ if kind.__module__ == "builtins" else "", frames[::-1])


if __name__ == "__main__":
    main()
