"""Runs a learner's Python file on the cases. docs/architecture.md has the protocol."""

import __future__
import ast
import json
import os
import sys
import traceback
import types

PUZZLE, FUNCTION, PATH = sys.argv[1:]
REPLIES, DRIVER = os.dup(1), os.getpid()
DIGITS = bytes.maketrans(b"01234567", bytes(range(8)))
ENCODER = json.JSONEncoder(allow_nan=False, default=lambda odd: odd.tolist())

# What LeetCode has imported before a solution starts. Built-ins come back last: math hides pow.
MODULES = "string re collections heapq bisect copy math random itertools functools operator typing"
PRELUDE = "".join(f"from {module} import *\n" for module in MODULES.split()) + f"""
from builtins import *
import sys, json, {", ".join(MODULES.split())}
xrange, unichr, long = range, chr, int
if "pairwise" not in globals():
    pairwise = lambda items: (lambda items: zip(items, items[1:]))(list(items))
"""


def reply(kind, text=""):
    if os.getpid() != DRIVER:
        os._exit(0)  # The solution forked, and this is the copy.
    for stream in (sys.__stdout__, sys.__stderr__):
        if not stream.closed:
            stream.flush()
    line = "\x1erayboard:%s %s\n" % (kind, text.replace("\n", "\x1f"))
    os.write(REPLIES, line.encode("utf-8", "replace"))


def describe(error):
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == PATH]
    if isinstance(error, SyntaxError):
        lines, text = [error.lineno], "SyntaxError: %s" % error.msg
    else:
        text = traceback.format_exception_only(type(error), error)[-1].strip()
    return text + (" (%s:%s)" % (os.path.basename(PATH), lines[-1]) if lines else "")


def is_function(name):
    return name.replace("_", "").lower() == FUNCTION.replace("_", "").lower()


def calls_function(statement):
    callees = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    return any(is_function(getattr(callee, "attr", getattr(callee, "id", ""))) for callee in callees)


def load():
    """Runs the file a statement at a time, so that its own tests cannot stop it."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = PATH
    exec(PRELUDE, vars(module))
    sys.path[0], sys.argv[:] = os.path.dirname(PATH), [PATH]
    with open(PATH, "rb") as file:
        statements = ast.parse(file.read(), PATH).body
    flags = 0
    for statement in statements:
        is_needed = isinstance(statement, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom))
        if not is_needed and calls_function(statement):
            continue
        code = compile(ast.Module([statement], []), PATH, "exec", flags, True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        try:
            exec(code, vars(module))
        except BaseException:
            if is_needed:
                raise
    return vars(module)


def find(names):
    """Something that gives the function afresh for each case."""
    classes = [names.get("Solution")] + [value for value in names.values() if isinstance(value, type)]
    for owner in filter(None, classes):
        for name in filter(is_function, dir(owner)):
            return lambda: getattr(owner(), name)
    for name in filter(is_function, names):
        function = names[name]
        if getattr(function, "__code__", None) and function.__code__.co_varnames[:1] == ("self",):
            return lambda: types.MethodType(function, object())
        return lambda: function
    raise LookupError("the file mentions %s, but does not define it" % FUNCTION)


def arguments(case):
    if PUZZLE == "rook":
        return [[list(case[start:start + 8]) for start in range(0, 64, 8)]]
    if PUZZLE == "duel":
        return [case[:2], case[2:]]
    digits = iter(case.encode().translate(DIGITS))
    king, *queens = map(list, zip(digits, digits))
    return [queens, king]


def encode(value):
    try:
        return ENCODER.encode(value)
    except Exception:
        return json.dumps(repr(value))


def main():
    sys.stdout.reconfigure(line_buffering=True, encoding="utf-8", errors="replace")
    with open("cases.txt") as file:
        cases = file.read().split()
    try:
        fresh = find(load())
    except BaseException as error:
        return reply("fatal", describe(error))
    reply("ready")
    for case in cases:
        try:
            answer = encode(fresh()(*arguments(case)))
        except BaseException as error:
            return reply("error", describe(error))
        reply("answer", answer)


main()
os._exit(0)
