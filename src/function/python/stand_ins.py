"""What the user's code gets in place of windows, files, the keyboard and missing modules."""

from __future__ import annotations

import builtins
import io
import os
import sys
import time
from collections.abc import Iterator
from typing import Any

# These open windows, play sounds or take over the terminal, so they are never imported.
DRAWING = frozenset(
    "arcade curses customtkinter cv2 graphics IPython keyboard kivy matplotlib mpl_toolkits"
    " pgzrun PIL plotly pyamaze pyautogui pygame pyglet pylab PyQt5 PyQt6 PySide2 PySide6"
    " PySimpleGUI pyxel seaborn streamlit tkinter turtle ursina webbrowser winsound wx".split()
)
# The audit events that change a file or reach outside the process.
FORBIDDEN = tuple(
    "os.chmod os.chown os.exec os.fork os.kill os.link os.mkdir os.posix_spawn os.remove"
    " os.rename os.rmdir os.spawn os.startfile os.symlink os.system os.truncate os.utime shutil."
    " socket.bind socket.connect socket.sendto sqlite3.connect subprocess.Popen".split()
)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND


class Missing(BaseException):
    """The search depends on something that is not there, which is no bug of its own."""


class StandIn:
    """Takes any call or attribute, and does nothing.

    One that stands for a missing module refuses to decide anything, since the answer would be
    made up.
    """

    def __init__(self, missing: str | None = None) -> None:
        self._missing = missing

    def _same(self, *_arguments: object, **_named: object) -> StandIn:
        return self

    def _false(self, *_arguments: object) -> bool:
        if self._missing:
            raise Missing(f"it needs the module {self._missing}, which was not found")
        return False

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **named: object) -> object:
        is_decorator = len(arguments) == 1 and not named and hasattr(arguments[0], "__code__")
        return arguments[0] if is_decorator else self

    def __mro_entries__(self, _bases: object) -> tuple[type, ...]:
        return ()

    def __iter__(self) -> Iterator[object]:
        self._false()
        return iter(())

    def __index__(self) -> int:
        return int(self._false())

    __getitem__ = __setitem__ = __enter__ = __exit__ = __neg__ = __abs__ = __or__ = _same
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __pow__ = __mod__ = _same
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = _same
    __bool__ = __lt__ = __le__ = __gt__ = __ge__ = __eq__ = __ne__ = _false
    __len__ = __index__
    __hash__ = object.__hash__


def open_without_writing(file: Any, mode: str = "r", *arguments: Any, **named: Any) -> Any:
    """`open`, except that what is written goes nowhere."""
    if set(mode) & set("wax+"):
        return io.BytesIO() if "b" in mode else io.StringIO()
    return open(file, mode, *arguments, **named)


def quiet_builtins() -> dict[str, Any]:
    """The built-in names, with nothing that waits, prints or writes."""
    quiet = {"input": lambda *_: "1", "print": lambda *_, **__: None, "open": open_without_writing}
    return {**vars(builtins), **quiet, "exit": sys.exit, "quit": sys.exit}


def confine() -> None:
    """From now on nothing in this process sleeps, changes a file or starts a program."""

    def refuse(event: str, arguments: tuple[Any, ...]) -> None:
        writes = event == "open" and arguments[2] & WRITING and arguments[0] != os.devnull
        if writes or event.startswith(FORBIDDEN):
            raise Missing(f"it changes a file or starts a program ({event}), which is refused")

    sys.dont_write_bytecode = True
    vars(time)["sleep"] = vars(os)["system"] = vars(os)["makedirs"] = lambda *_, **__: 0
    sys.addaudithook(refuse)
