"""Answers pathlight's requests about one file, each a line of JSON. See `protocol.rs`."""

from __future__ import annotations

import inspect
import json
import os
import re
import reprlib
import sys
import threading
import traceback
from pathlib import Path
from typing import Any, TextIO

import values
from loader import Loader, read
from outline import outline
from stand_ins import Missing, StandIn, confine


def users_lines(frames: traceback.StackSummary) -> list[str]:
    """The last few frames that are in the user's files, each as a place and its line of code."""
    own = [it for it in frames if any(map(it.filename.__eq__, user_files()))]
    return [f"{Path(it.filename).name}:{it.lineno}: {it.line}" for it in own[-4:]]


def user_files() -> list[str]:
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("users_")]
    return [str(module.__file__) for module in modules]


class Call:
    """One call of a function, in a module of its own."""

    def __init__(self, path: Path, request: Any) -> None:
        self.path, self.request = path, request
        self.reads = values.Reads(request["repeat_seconds"])
        self.loader = Loader(path.parent)
        self.scope: dict[str, Any] = {}
        self.grid: Any = None

    def make(self, argument: Any) -> Any:
        if argument == "stand_in":
            return StandIn()
        ((kind, content),) = argument.items()
        if kind in ("lists", "array"):
            if self.grid is None:
                self.grid = getattr(values, kind)(content, self.reads)
            return self.grid
        if kind == "new":
            return self.scope[content[0]](*map(self.make, content[1]))
        if kind == "list":
            return list(map(self.make, content))
        if kind == "tuple":
            return tuple(content)
        return self.scope[content] if kind == "name" else content

    def run(self) -> Any:
        request = self.request
        owner, _, method = request["function"].partition(".")
        is_late = {name: "new" in it for name, it in request["globals"].items()}
        given = {
            name: self.make(it) for name, it in request["globals"].items() if not is_late[name]
        }
        self.scope = vars(self.loader.load(self.path, frozenset([owner, *request["uses"]]), given))
        self.scope.update({n: self.make(it) for n, it in request["globals"].items() if is_late[n]})
        self.reads.cells.clear()

        arguments, split = request["arguments"], request["for_constructor"]
        if method:
            instance = self.apply(self.scope[owner], arguments[:split])
            result = values.finish(self.apply(getattr(instance, method), arguments[split:]))
            kept = getattr(instance, "path", None)
        else:
            result = values.finish(self.apply(self.scope[owner], arguments))
            kept = None
        goal = tuple(request["goal"])
        paths = {**values.paths(kept, goal, "self.path"), **values.paths(result, goal)}
        return {"returned": {"paths": paths, "shown": reprlib.repr(result)}}

    def apply(self, function: Any, arguments: list[Any]) -> Any:
        defaults = [it.default for it in inspect.signature(function).parameters.values()]
        made = [self.make(it) if it else default for it, default in zip(arguments, defaults)]
        return function(*made)

    def ending(self) -> Any:
        try:
            return self.run()
        except values.Repeating as error:
            return {"stopped": users_lines(traceback.extract_tb(error.__traceback__))}
        except Missing as error:
            return {"missing": str(error)}
        except (Exception, SystemExit) as error:
            return self.raised(error)

    def raised(self, error: BaseException) -> Any:
        name = re.search("name '(.+?)'", str(error)) if type(error) is NameError else None
        if name and read(self.path).sets(name[1]):
            return {"missing": f"it needs {name[1]}, which only the file's demo sets"}
        if name and self.loader.missing_stars:
            module = self.loader.missing_stars[0]
            return {"missing": f"it needs {name[1]}, and the module {module} was not found"}
        frames = traceback.extract_tb(error.__traceback__)
        lines = users_lines(frames)
        is_raise = frames[-1].filename in user_files() and "raise " in (frames[-1].line or "")
        is_meant = is_raise or isinstance(error, SystemExit)
        text = f"{type(error).__name__}: {error}"[:300]
        return {"raised": {"error": text, "lines": lines, "is_meant": is_meant}}

    def response(self, ending: Any) -> Any:
        reads = self.reads
        return {"ending": ending, "reads": reads.cells[:], "has_asked_width": reads.has_asked_width}


class Host:
    def __init__(self, responses: TextIO) -> None:
        self.responses = responses
        self.lock = threading.Lock()

    def send(self, response: Any) -> None:
        with self.lock:
            print(json.dumps(response), file=self.responses, flush=True)

    def give_up(self, call: Call, thread: int) -> None:
        """Says where a call hangs, and ends the process, since nothing else is sure to stop it."""
        lines = users_lines(traceback.extract_stack(sys._current_frames()[thread]))
        self.send(call.response({"hung": lines}))
        os._exit(0)

    def answer(self, path: Path, request: Any) -> None:
        call = Call(path, request)
        timer = threading.Timer(request["seconds"], self.give_up, [call, threading.get_ident()])
        timer.start()
        ending = call.ending()
        timer.cancel()
        timer.join()
        self.send(call.response(ending))


def main() -> None:
    # The user's code gets neither of the pipes.
    requests = open(os.dup(0), encoding="utf-8")
    host = Host(open(os.dup(1), "w", encoding="utf-8"))
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    host.send("ready")
    path = Path(json.loads(requests.readline())).resolve()
    os.chdir(path.parent)
    confine()
    try:
        host.send({"Ok": outline(read(path))})
    except SyntaxError as error:
        host.send({"Err": f"line {error.lineno}: {type(error).__name__}: {error.msg}"})
    except (OSError, ValueError, RecursionError) as error:
        host.send({"Err": str(error)})
    for line in requests:
        host.answer(path, json.loads(line))
