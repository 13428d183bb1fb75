"""Stops a solution's accidents on every system, and says plainly what it tried.

Code that means harm can get round an audit hook. Only the system's confinement stops that.
"""

from __future__ import annotations

import os
import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from traceback import walk_stack
from typing import Any

# Each event that changes files, with the word for it and the places of its paths.
CHANGES = {
    "open": ("write", [0]),
    "os.truncate": ("write", [0]),
    "os.mkdir": ("make", [0]),
    "os.link": ("link", [0, 1]),
    "os.symlink": ("link", [0, 1]),
    "os.rename": ("move", [0, 1]),
    "os.remove": ("remove", [0]),
    "os.rmdir": ("remove", [0]),
    "os.chmod": ("change", [0]),
    "os.chown": ("change", [0]),
    "os.utime": ("change", [0]),
    "shutil.rmtree": ("remove", [0]),
    "shutil.copyfile": ("write", [1]),
    "_winapi.CopyFile2": ("write", [1]),
    "sqlite3.connect": ("write", [0]),
}
STARTS = ["subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.startfile"]
NEVER = {
    **dict.fromkeys([*STARTS, "_winapi.CreateProcess"], "start a program"),
    **dict.fromkeys(["socket.__new__", "socket.getaddrinfo"], "use the network"),
    **dict.fromkeys(["os.kill", "os.killpg"], "signal a process"),
}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
STREAMS = (os.devnull, "/dev/stdout", "/dev/stderr")


def refusal(kind: type[Exception], code: str, words: str) -> Exception:
    """An ordinary error, with the code of the rule that the driver passes on."""
    error = kind(f"it tried to {words}")
    vars(error)["rayboard_code"] = code
    return error


class HelperFinder:
    """Finds what Python would, were it started in the solution's folder and free to list any."""

    def __init__(self, home: str, may_import: bool) -> None:
        self.home, self.may_import = home, may_import

    def find_spec(self, name: str, package: object, *_: object) -> ModuleSpec | None:
        if package is not None:
            return None
        places = [os.path.join(self.home, folder, name) for folder in ["", *sys.path]]
        files = [place + ending for place in places for ending in (os.sep + "__init__.py", ".py")]
        for file in filter(os.path.isfile, files):
            if not self.may_import:
                words = f"import {name}, which lies among other hand-ins"
                raise refusal(ImportError, "IMPORTING", words)
            return spec_from_file_location(name, file)
        if not (self.may_import and os.path.isdir(places[0])):
            return None
        folder = ModuleSpec(name, None)
        folder.submodule_search_locations = places[:1]
        return folder


def is_making_socket_pair() -> bool:
    """asyncio needs two sockets that reach only each other."""
    return any("socketpair" in frame.f_code.co_name for frame, _ in walk_stack(sys._getframe()))


def guard(scratch: str, home: str, may_import: bool) -> None:
    """From now on, files change only in `scratch`. The solution lies in `home`."""
    inside = os.path.normcase(os.path.realpath(scratch)) + os.sep

    def is_outside(path: Any) -> bool:
        if isinstance(path, int) or os.fsdecode(path) in STREAMS:
            return False
        real = os.path.normcase(os.path.realpath(os.fsdecode(path)))
        return not (real + os.sep).startswith(inside)

    def hook(event: str, values: tuple[Any, ...]) -> None:
        if event in NEVER and not is_making_socket_pair():
            words = f"{NEVER[event]}, which a solution may not do"
            raise refusal(PermissionError, "REACHING", words)
        if event in CHANGES and (event != "open" or values[2] & WRITING):
            verb, places = CHANGES[event]
            for path in filter(is_outside, (values[place] for place in places)):
                rule = "a solution may write only in its temporary folder"
                raise refusal(PermissionError, "WRITING", f"{verb} {os.fsdecode(path)}, and {rule}")

    sys.addaudithook(hook)
    sys.meta_path.append(HelperFinder(home, may_import))
