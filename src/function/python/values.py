"""The grid that notes which cells are read, and the paths in whatever a function returns."""

from __future__ import annotations

import inspect
import operator
import re
import time
from collections import deque
from collections.abc import Iterable
from typing import Any

MOST_READS = 2_000_000
MOST_CELLS = 1_000_000
# No search that skips closed cells reads one cell this often.
REPEATS = 100
AXES = (("x", "y"), ("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"))
PARENT = re.compile("par|prev|from|pred|father|padre|pai|back", re.IGNORECASE)


class Repeating(BaseException):
    """Stops a search that reads the same cell again and again."""


class Reads:
    """The cells that were read, each as `row * width + column`."""

    def __init__(self, repeat_seconds: float | None) -> None:
        self.cells: list[int] = []
        self.counts: dict[int, int] = {}
        self.has_asked_width = False
        self.deadline = None if repeat_seconds is None else time.monotonic() + repeat_seconds

    def note(self, cell: int) -> None:
        count = self.counts[cell] = self.counts.get(cell, 0) + 1
        if len(self.cells) < MOST_READS:
            self.cells.append(cell)
        if count > REPEATS and self.deadline and time.monotonic() > self.deadline:
            raise Repeating


def lists(rows: list[list[Any]], reads: Reads) -> list[Any]:
    """A list of lists that can also be indexed as `grid[row, column]`."""
    width = len(rows[0])

    class Row(list):  # type: ignore[type-arg]
        first = 0

        def __getitem__(self, index: Any) -> Any:
            value = list.__getitem__(self, index)
            if not isinstance(index, slice):
                reads.note(self.first + operator.index(index) % width)
            return value

        def __len__(self) -> int:
            reads.has_asked_width = True
            return list.__len__(self)

    class Grid(list):  # type: ignore[type-arg]
        @property
        def shape(self) -> tuple[int, int]:
            reads.has_asked_width = True
            return len(rows), width

        def __getitem__(self, index: Any) -> Any:
            if isinstance(index, tuple):
                row, column = index
                return self[row][column]
            return list.__getitem__(self, index)

    grid = Grid(map(Row, rows))
    for number, row in enumerate(grid):
        row.first = number * width
    return grid


def array(rows: list[list[Any]], reads: Reads) -> Any:
    """A NumPy array."""
    numpy = __import__("numpy")
    width, reads.has_asked_width = len(rows[0]), True

    def get(self: Any, index: Any) -> Any:
        value = numpy.ndarray.__getitem__(self, index)
        is_whole = self.shape == (len(rows), width)
        if isinstance(value, numpy.ndarray):
            if is_whole and isinstance(index, (int, numpy.integer)):
                value.first = int(index) % len(rows) * width
        elif is_whole:
            reads.note(int(index[0]) % len(rows) * width + int(index[1]) % width)
        elif hasattr(self, "first") and not isinstance(index, tuple):
            reads.note(self.first + int(index) % width)
        return value

    return numpy.array(rows).view(type("Grid", (numpy.ndarray,), {"__getitem__": get}))


def fields(value: Any) -> dict[Any, Any]:
    if isinstance(value, dict):
        return value
    slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    return {**slots, **getattr(value, "__dict__", {})} if not callable(value) else {}


def is_sequence(value: Any) -> bool:
    return isinstance(value, (list, tuple, deque)) or getattr(type(value), "ndim", None) is not None


def whole(value: Any) -> int | None:
    if isinstance(value, bool) or not hasattr(type(value), "__float__"):
        return None
    try:
        return int(value) if int(value) == value and abs(value) < 2**31 else None
    except (TypeError, ValueError, OverflowError):
        return None


def items(value: Any) -> list[Any] | None:
    is_listed = is_sequence(value) and getattr(value, "ndim", 1) > 0
    return list(value) if is_listed else None


def pair(value: Any, is_nested: bool = False) -> list[int] | None:
    """The two numbers of a cell, however it is held."""
    parts, named = items(value), fields(value)
    if parts is None:
        axes = [[named[a], named[b]] for a, b in AXES if a in named and b in named]
        inner = (pair(it, True) for it in named.values() if is_sequence(it) and not is_nested)
        parts = next(iter(axes), None) or next(filter(None, inner), None) or [*named.values()][:2]
    numbers = [number for number in map(whole, parts[:2]) if number is not None]
    return numbers if len(numbers) == 2 and len(parts) <= 3 else None


def ancestors(node: Any) -> list[Any]:
    """A node, its parent and so on. Parents that go round in a circle are followed once."""
    key = next((key for key in fields(node) if isinstance(key, str) and PARENT.search(key)), None)
    chain: dict[int, Any] = {}
    while key and node is not None and id(node) not in chain:
        chain[id(node)], node = node, fields(node).get(key)
    return list(chain.values())


def parents_from(goal: Any, parents: dict[Any, Any]) -> list[Any]:
    """The cells from the goal back to the start, in a table of each cell's parent."""
    chain: dict[Any, None] = {}
    while goal is not None and goal not in chain and (chain or goal in parents):
        chain[goal], parent = None, parents.get(goal)
        goal = tuple(pair(parent) or ()) or None
    return list(chain)


def cells(values: Iterable[Any]) -> list[list[int]]:
    pairs = [pair(value) for value in values]
    found = [it for it in pairs if it]
    return found if len(found) == len(pairs) <= MOST_CELLS else []


def finish(value: Any) -> Any:
    """What a generator returns, or else the last thing that it yields."""
    if not inspect.isgenerator(value):
        return list(value) if hasattr(value, "__next__") else value
    last = None
    while True:
        try:
            last = next(value)
        except StopIteration as end:
            return last if end.value is None else end.value


def paths(value: Any, goal: tuple[int, ...], place: str = "", depth: int = 2) -> dict[str, Any]:
    """Everything in `value` that may be a path, by where it is: cells, or moves as text."""
    parts = items(value)
    if isinstance(value, str) or parts and all(isinstance(part, str) for part in parts):
        return {place: " ".join(parts or [value])}
    if found := cells(parts or ()):
        return {place: found}
    if found := cells(ancestors(value)):
        return {f"{place}.parent": found}
    if isinstance(value, dict) and any(map(pair, value)):
        return {f"{place}[cell]": cells(parents_from(goal, value))}
    inner = [(f"[{n}]", it) for n, it in enumerate(parts or ())]
    inner += [(f".{name}", it) for name, it in fields(value).items()]
    return {
        where: path
        for key, part in (inner[:24] if depth else ())
        for where, path in paths(part, goal, place + key, depth - 1).items()
    }
