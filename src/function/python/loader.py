"""Loads a file's definitions without running its demo.

Only those top-level statements run that the function depends on, directly or not.
"""

from __future__ import annotations

import ast
import builtins
import dis
import functools
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

from stand_ins import DRAWING, Missing, StandIn, quiet_builtins

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
# A statement that takes more lines than this to work out a value is a demo, or a game's loop.
MOST_LINES = 200_000
LAZY_ANNOTATIONS = __import__("__future__").annotations.compiler_flag


@dataclass
class Statement:
    code: CodeType
    # The global names that it sets or changes, and those that it reads.
    binds: set[str]
    uses: set[str]
    is_definition: bool
    has_failed: bool = False


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from instructions(constant)


def top_level(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements, with those under `if __name__ == "__main__"` in its place."""
    for node in body:
        if isinstance(node, ast.If) and "__name__" in ast.dump(node.test):
            yield from top_level(node.body)
        else:
            yield node


def changed_names(node: ast.stmt) -> Iterator[str]:
    """The names in `name[0] = ...`, `name.field = ...` and `name.append(...)`."""
    for part in ast.walk(node):
        target: ast.AST | None = None
        if isinstance(part, (ast.Subscript, ast.Attribute)) and isinstance(part.ctx, ast.Store):
            target = part
        elif isinstance(part, ast.Call) and isinstance(part.func, ast.Attribute):
            target = part.func if part.func.attr in ("append", "extend", "add", "update") else None
        while isinstance(target, (ast.Subscript, ast.Attribute)):
            target = target.value
        if isinstance(target, ast.Name):
            yield target.id


class Source:
    """One of the user's files."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.tree = ast.parse(path.read_bytes(), str(path))
        nodes = [node for node in top_level(self.tree.body) if not isinstance(node, ast.While)]
        self.statements = [self._statement(node) for node in nodes]

    def _statement(self, node: ast.stmt) -> Statement:
        code = compile(ast.Module([node], []), str(self.path), "exec", LAZY_ANNOTATIONS, True)
        binds = {it.argval for it in dis.get_instructions(code) if it.opname == "STORE_NAME"}
        uses = {it.argval for it in instructions(code) if it.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            binds.add("*")
        is_definition = isinstance(node, DEFINITIONS)
        if not is_definition:
            binds.update(changed_names(node))
        return Statement(code, binds, uses, is_definition)

    def reach(self, names: Iterable[str], statements: list[Statement]) -> set[str]:
        """These names, and all that `statements` use to make them."""
        reached = set(names)
        while more := {n for it in statements if it.binds & reached for n in it.uses} - reached:
            reached |= more
        return reached

    @functools.cached_property
    def definitions(self) -> list[Statement]:
        return [it for it in self.statements if it.is_definition]

    def needed(self, roots: frozenset[str], given: frozenset[str]) -> list[Statement]:
        """The statements that `roots` depend on. One that calls a root is the demo."""
        usable = [
            it
            for it in self.statements
            if it.is_definition
            or not (it.binds <= given or roots & self.reach(it.uses, self.definitions))
        ]
        names = self.reach(roots | {"*"}, usable)
        return [it for it in usable if it.binds & names]

    def sets(self, name: str) -> bool:
        """Whether some statement that may not have run sets this global name."""
        in_globals = (it.names for it in ast.walk(self.tree) if isinstance(it, ast.Global))
        stored = (it for node in top_level(self.tree.body) for it in ast.walk(node)
                  if not isinstance(node, DEFINITIONS) and isinstance(it, ast.Name))  # fmt: skip
        return any(name in names for names in in_globals) or any(
            it.id == name and isinstance(it.ctx, ast.Store) for it in stored
        )


read = functools.lru_cache(maxsize=None)(Source)
needed = functools.lru_cache(maxsize=None)(Source.needed)


class Loader:
    """Makes fresh modules of the user's files, so that no call leaves anything for the next."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.builtins = {**quiet_builtins(), "__import__": self._import}
        self.modules: dict[Path, ModuleType] = {}
        # The missing modules of which every name was imported.
        self.missing_stars: list[str] = []

    def load(self, path: Path, roots: frozenset[str], given: dict[str, Any]) -> ModuleType:
        """A module with `roots` defined, in which `given` replaces the file's own globals."""
        module = self._module(path)
        self._run(module, needed(read(path), roots, frozenset(given)), given)
        return module

    def _module(self, path: Path) -> ModuleType:
        # Dataclasses and pickles look a class's module up by its name.
        name = f"users_{path.stem}"
        module = self.modules[path] = sys.modules[name] = ModuleType(name)
        vars(module).update(__builtins__=self.builtins, __file__=str(path))
        return module

    def _run(self, module: ModuleType, statements: list[Statement], given: dict[str, Any]) -> None:
        vars(module).update(given)
        for statement in statements:
            if statement.has_failed:
                continue
            sys.settrace(None if statement.is_definition else line_limit())
            try:
                exec(statement.code, vars(module))
            except (Exception, SystemExit, Missing):
                # If the function needs what this would have set, its call says so.
                statement.has_failed = not given
            finally:
                sys.settrace(None)
            vars(module).update(given)

    def _import(
        self, name: str, scope: Any = None, _locals: Any = None, names: Any = (), level: int = 0
    ) -> object:
        here = Path(scope["__file__"]).parent if scope and "__file__" in scope else self.folder
        first, is_star = name.partition(".")[0], "*" in (names or ())
        if first in DRAWING:
            return StandIn()
        for folder in [here.joinpath(*[".."] * (level - 1)), *([] if level else [here.parent])]:
            path = folder.joinpath(*name.split(".")).with_suffix(".py")
            if name and (names or name == first) and path.is_file():
                return self.modules.get(path) or self._neighbour(path)
        try:
            return builtins.__import__(name, {}, {}, names, level)
        except (ImportError, KeyError):
            self.missing_stars += [name] if is_star else []
            return ModuleType(name) if is_star else StandIn(name or ".")

    def _neighbour(self, path: Path) -> ModuleType:
        """Another of the user's files: its definitions, and values that call none of them."""
        source, module = read(path), self._module(path)
        own = {it.name for it in source.tree.body if isinstance(it, ast.FunctionDef)}
        self._run(module, [s for s in source.statements if s.is_definition or not s.uses & own], {})
        return module


def line_limit() -> Any:
    """A trace function that raises an error after `MOST_LINES`."""
    lines = iter(range(MOST_LINES))

    def count(_frame: FrameType, _event: str, _argument: object) -> Any:
        if next(lines, None) is None:
            raise Missing("a value takes too long to work out")
        return count

    return count
