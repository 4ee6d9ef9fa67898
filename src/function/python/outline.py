"""What a file offers: its functions, the globals that each uses, and the values in its maps."""

from __future__ import annotations

import ast
import builtins
import inspect
from collections.abc import Iterator
from typing import Any

from loader import Loader, Source, top_level
from stand_ins import StandIn
from values import items

SCALARS = (bool, int, float, str)


def literal(node: ast.AST) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError, SyntaxError):
        return None


def is_plain(value: Any) -> bool:
    """Whether JSON can hold this, and it is short enough to be a cell's value or an option."""
    return isinstance(value, SCALARS) and len(str(value)) <= 20 and str(value)[-1:] != "f"


def as_grid(value: Any) -> list[list[Any]] | None:
    """The rows of what looks like a map, and not like a list of steps."""
    rows: list[list[Any]]
    rows = [list(row) if isinstance(row, str) else items(row) or [] for row in items(value) or ()]
    rows = [[cell.item() if hasattr(type(cell), "item") else cell for cell in row] for row in rows]
    is_map = len(rows) >= 3 and len(rows[0]) >= 3 and len(set(map(len, rows))) == 1
    return rows if is_map and all(is_plain(cell) for row in rows for cell in row) else None


def parameters(source: Source, name: str, node: ast.FunctionDef, skip: int) -> list[Any]:
    """Each parameter, with what the file's own call of `name` passes for it, if that is plain."""
    names = [it.arg for it in node.args.posonlyargs + node.args.args][skip:]
    functions = {it.name for it in source.tree.body if isinstance(it, ast.FunctionDef)}
    examples: dict[str | None, Any] = {}
    for call in (it for it in ast.walk(source.tree) if isinstance(it, ast.Call)):
        if name in (getattr(call.func, "id", None), getattr(call.func, "attr", None)):
            for key, value in [*zip(names, call.args), *((k.arg, k.value) for k in call.keywords)]:
                if isinstance(value, ast.Name) and value.id in functions:
                    examples.setdefault(key, {"name": value.id})
                elif is_plain(literal(value)):
                    examples.setdefault(key, {"value": literal(value)})
    required = len(names) - len(node.args.defaults)
    return [
        {"name": it, "is_optional": n >= required, "example": examples.get(it)}
        for n, it in enumerate(names)
    ]


def signatures(source: Source) -> Iterator[tuple[str, ast.FunctionDef, list[Any], int]]:
    """Each function and method, its parameters, and how many of those are its constructor's."""
    for node in top_level(source.tree.body):
        if isinstance(node, ast.FunctionDef):
            yield node.name, node, parameters(source, node.name, node, 0), 0
        elif isinstance(node, ast.ClassDef):
            methods = {it.name: it for it in node.body if isinstance(it, ast.FunctionDef)}
            init = methods.pop("__init__", None)
            first = parameters(source, node.name, init, 1) if init else []
            for name, method in methods.items():
                is_static = any("staticmethod" in ast.dump(it) for it in method.decorator_list)
                own = parameters(source, name, method, 0 if is_static else 1)
                yield f"{node.name}.{name}", method, first + own, len(first)


def used_globals(source: Source, root: str) -> Iterator[Any]:
    scope = vars(Loader(source.path.parent).load(source.path, frozenset([root]), {}))
    for name in sorted(source.reach([root], source.definitions)):
        value = scope.get(name)
        if name not in scope and hasattr(builtins, name):
            continue
        if value is None or isinstance(value, StandIn) and source.sets(name):
            yield {"name": name, "holds": "unknown"}
        elif rows := as_grid(value):
            yield {"name": name, "holds": {"grid": rows}}
        elif isinstance(value, int):
            yield {"name": name, "holds": {"number": int(value)}}
        elif not (callable(value) or inspect.ismodule(value) or isinstance(value, SCALARS)):
            yield {"name": name, "holds": "other"}


def uses_arrays(source: Source) -> bool:
    """Whether the file imports NumPy, and it is there. It is loaded now, since that is slow."""
    try:
        return "'numpy'" in ast.dump(source.tree) and bool(__import__("numpy"))
    except ImportError:
        return False


def outline(source: Source) -> Any:
    nodes = list(ast.walk(source.tree))
    functions = []
    for name, node, listed, for_constructor in signatures(source):
        loops = [it for it in ast.walk(node) if isinstance(it, (ast.While, ast.For, ast.Call))]
        functions.append(
            {
                "name": name,
                "parameters": listed,
                "for_constructor": for_constructor,
                "has_loop": any(isinstance(it, ast.While) for it in loops),
                "globals": list(used_globals(source, name.partition(".")[0])) if loops else [],
            }
        )
    compared = [it for node in nodes if isinstance(node, ast.Compare) for it in ast.walk(node)]
    assigned = [it for node in nodes if isinstance(node, ast.Assign) for it in ast.walk(node.value)]
    constants = (it for it in compared + assigned if isinstance(it, (ast.Constant, ast.UnaryOp)))
    lists = (as_grid(literal(node)) for node in nodes if isinstance(node, (ast.List, ast.Tuple)))
    return {
        "functions": functions,
        "classes": [it.name for it in source.tree.body if isinstance(it, ast.ClassDef)],
        "constants": list(filter(is_plain, map(literal, constants))),
        "grids": list(filter(None, lists)),
        "uses_arrays": uses_arrays(source),
    }
