"""Checks the syntax of each source, and saves the entry file's bytecode as main.pyc.

Usage: compile.py ENTRY SOURCE...
"""

import marshal
import sys
# Always loaded, unlike py_compile, whose imports take longer than the rest of this program.
from _frozen_importlib_external import MAGIC_NUMBER  # type: ignore[import]

# For a program of several files, which may look for the others beside its own.
START_FROM_SOURCE = """import os, runpy, sys
sys.path.insert(0, os.path.dirname({0!r}))
runpy.run_path({0!r}, run_name="__main__")"""


def main(entry: str, sources: list[str]) -> int:
    for name in sources:
        with open(name, "rb") as source:
            text = source.read()
        try:
            code = compile(text, f"/run/program/{name}", "exec")
        except SyntaxError as error:
            print(f"{name}:{error.lineno or 1}: error: {type(error).__name__}: {error.msg}")
            print((error.text or "").rstrip())
            return 1
        except (ValueError, RecursionError, MemoryError) as error:
            print(f"{name}: error: {error!r}")
            return 1
        if name == entry:
            if len(sources) > 1:
                code = compile(START_FROM_SOURCE.format(f"/run/program/{name}"), "start", "exec")
            with open("main.pyc", "wb") as compiled:
                compiled.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
