"""Runs a learner's Python file on the cases. docs/architecture.md has the protocol."""

import __future__
import _thread
import ast
import builtins
import errno
import functools
import io
import itertools
import json
import operator
import os
import re
import signal
import sys
import threading
import time
import traceback
import types

ARGUMENTS, SITE, OWNER, FUNCTION = "@ARGUMENTS@", "@SITE@", "@OWNER@", "@FUNCTION@"
ORIGINAL, FOLDER, OPTIONS = sys.argv[1], sys.argv[2], sys.argv[3:]
COPY = os.path.join(os.path.dirname(__file__), "solution.py")
REPLIES, DRIVER, MARK = os.dup(1), os.getpid(), os.environ.pop("RAYBOARD_MARK")
DIGITS = bytes.maketrans(b"01234567", bytes(range(8)))
ROWS = operator.itemgetter(*(slice(start, start + 8) for start in range(0, 64, 8)))
ENCODER = json.JSONEncoder(allow_nan=False, default=lambda odd: odd.tolist())
OWN_TEST_SECONDS, MOST_INPUTS = 1, 100
ANSWER_TYPE = {"grid": int, "squares": str, "pairs": list}[ARGUMENTS]
SCRATCH, IDLE_SECONDS = os.environ["RAYBOARD_SCRATCH"], 10

# What LeetCode has imported before a solution starts. Built-ins come back last: math hides pow.
MODULES = """string re collections heapq bisect copy math random statistics itertools functools
operator sys typing""".split()
PRELUDE = "".join(f"from {module} import *\n" for module in MODULES) + f"""
from array import *
from builtins import *
import json, {", ".join(MODULES)}
xrange, unichr, long = range, chr, int
if "pairwise" not in globals():
    pairwise = lambda items: (lambda items: zip(items, items[1:]))(list(items))
"""


def reply(kind, text=""):
    if os.getpid() != DRIVER:
        os._exit(0)  # The solution forked, and this is the copy.
    line = "%s%s %s\n" % (MARK, kind, text.replace("\n", "\x1f"))
    os.write(REPLIES, line.encode("utf-8", "replace"))


def lines_of(error):
    """The solution's lines that were running, from the outermost in."""
    return [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == COPY]


def without_addresses(text):
    """They differ from run to run."""
    return re.sub(" at 0x[0-9a-fA-F]+>", ">", text)


def quoted(error):
    """A syntax error's line, with a caret under its place."""
    line = (error.text or "").rstrip()
    column = (error.offset or 1) - 1 - (len(line) - len(line.lstrip()))
    return "\n    %s\n    %s^" % (line.lstrip(), " " * column) if line and "\n" not in line else ""


def describe(error):
    lines = lines_of(error)
    if isinstance(error, SyntaxError) and error.filename == COPY:
        return "%s: %s (solution.py:%s)%s" % (type(error).__name__, error.msg, error.lineno, quoted(error))
    text = without_addresses(traceback.format_exception_only(type(error), error)[-1].strip())
    if lines:
        text += " (solution.py:%s)" % lines[-1]
    if isinstance(error, NameError) and SITE != "LeetCode" and is_in_prelude(str(error)):
        text += ". %s imports nothing, so the file must import it" % SITE
    return text


def tell(kind, error):
    """Replies with an error, after the code that the guard or the system has given it."""
    code = getattr(error, "rayboard_code", isinstance(error, OSError) and errno.errorcode.get(error.errno))
    if code:
        reply("code", code)
    reply(kind, describe(error))


@functools.lru_cache(None)
def is_in_prelude(message):
    names = {}
    exec(PRELUDE, names)
    return any("'%s'" % name in message for name in names)


def is_own_test(statement):
    """Whether a top-level statement calls the function, and defines nothing."""
    nodes = list(ast.walk(statement))
    callees = [node.func for node in nodes if isinstance(node, ast.Call)]
    calls = any(getattr(callee, "attr", getattr(callee, "id", "")) == FUNCTION for callee in callees)
    return calls and not any(isinstance(node, (ast.FunctionDef, ast.Lambda)) for node in nodes)


def defines_it(statement):
    stored = lambda node: isinstance(getattr(node, "ctx", None), ast.Store) and getattr(node, "id", getattr(node, "attr", ""))
    return any(FUNCTION in (stored(node), isinstance(node, ast.FunctionDef) and node.name) for node in ast.walk(statement))


def run_own_test(code, names):
    def interrupt(*_):
        raise TimeoutError("a test in the file did not finish in %s s" % OWN_TEST_SECONDS)

    signal.signal(signal.SIGINT, interrupt)
    timer = threading.Timer(OWN_TEST_SECONDS, _thread.interrupt_main)
    timer.start()
    try:
        exec(code, names)
    finally:
        timer.cancel()


class CountedInput:
    """Stands in for input(), and ends a loop that would ask for ever."""

    def __init__(self):
        self.real, self.calls = builtins.input, 0

    def __call__(self, *prompt):
        try:
            return self.real(*prompt)
        except EOFError:
            self.calls += 1
            if self.calls < MOST_INPUTS:
                raise
        reply("crashed", "input() has nothing to read, and is asked again and again (solution.py:%s)" % sys._getframe(1).f_lineno)
        os._exit(0)


def evaluate_annotations(module):
    """From 3.14 on, Python would not notice a name that is missing in one, and older ones do."""
    classes = [value for value in vars(module).values() if isinstance(value, type) and value.__module__ == module.__name__]
    for owner, name, value in [(owner, *item) for owner in [module, *classes] for item in vars(owner).items()]:
        try:
            if line_of(value):
                getattr(value, "__annotations__", None)
        except NameError as error:
            tell("warning", error)
            if name == FUNCTION:
                delattr(owner, name)


def load(recorder):
    """Runs the file a statement at a time, so that one that fails does not stop the rest."""
    module = sys.modules["__solution__"] = types.ModuleType("__solution__")
    module.__file__ = ORIGINAL
    if SITE == "LeetCode":
        exec(PRELUDE, vars(module))
    sys.path[0], sys.argv[:] = FOLDER, [ORIGINAL]
    with open(COPY, encoding="utf-8") as file:
        tree = ast.parse(file.read(), COPY)
    future = getattr(__future__, "annotations", __future__.division).compiler_flag
    flags = compile(tree, COPY, "exec", 0, True).co_flags & future
    statements = [(statement, is_own_test(statement)) for statement in tree.body]
    if recorder:
        recorder.prepare(tree)
    has_hung = False
    for statement, is_test in statements:
        if is_test and has_hung:
            continue
        tree.body = [statement]
        reply("loading", str(statement.lineno))
        try:
            run = run_own_test if is_test else exec
            run(compile(tree, COPY, "exec", flags, True), vars(module))
        except BaseException as error:
            has_hung |= isinstance(error, TimeoutError)
            # An earlier function of that name must not run in place of one that did not load.
            if defines_it(statement):
                vars(module).pop(getattr(statement, "name", OWNER or FUNCTION), None)
            if not isinstance(error, SystemExit) or error.code:
                tell("warning", error)
    if sys.version_info >= (3, 14):
        evaluate_annotations(module)
    return vars(module)


def find(names):
    """The function as it is defined, and something that gives it afresh for each case."""
    # The site calls `Solution`, also where that only inherits the method.
    owner = names.get("Solution" if hasattr(names.get("Solution"), FUNCTION) else OWNER)
    function = getattr(owner, FUNCTION, None) if OWNER else names.get(FUNCTION)
    if not callable(function):
        raise LookupError("the file mentions %s, but does not define it" % FUNCTION)
    if OWNER:
        return function, lambda: getattr(owner(), FUNCTION)
    if hasattr(function, "__code__") and function.__code__.co_varnames[:1] == ("self",):
        return function, lambda: types.MethodType(function, object())
    return function, lambda: function


def line_of(function):
    code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    return str(code.co_firstlineno) if code and code.co_filename == COPY else ""


def arguments(case):
    if ARGUMENTS == "grid":
        return [list(map(list, ROWS(case)))]
    if ARGUMENTS == "squares":
        return [case[:2], case[2:]]
    digits = iter(case.encode().translate(DIGITS))
    king, *queens = map(list, zip(digits, digits))
    return [queens, king]


def encode(value):
    """The value as JSON. One of another type than the answer's is first told as Python writes it."""
    try:
        text = str(value) if type(value) is int else ENCODER.encode(value)
        if type(value) is ANSWER_TYPE:
            return text
    except Exception:
        text = json.dumps(without_addresses("<%s %r>" % (type(value).__name__, value)))
    reply("written", "%s %s" % (type(value).__name__, without_addresses(repr(value))[:200]))
    return text


def batch(number):
    """The cases of one batch, once it is there. None if rayboard has gone."""
    end = time.monotonic() + IDLE_SECONDS
    while time.monotonic() < end:
        try:
            with io.open(os.path.join(SCRATCH, "cases-%d.txt" % number)) as file:
                return file.read().split()
        # Windows refuses to open a file for a moment after it is renamed.
        except (FileNotFoundError, PermissionError):
            time.sleep(0.001)


def cases():
    for number in itertools.count():
        lines = batch(number)
        if lines is None:
            return
        yield from lines


def kind_of(error):
    if isinstance(error, TypeError) and not lines_of(error):
        return "misfit"
    return "unknown" if type(error) in (NameError, ModuleNotFoundError) else "error"


def unbuffered(descriptor):
    """A stream in UTF-8, whatever the locale, that loses nothing when the process is killed."""
    return io.TextIOWrapper(io.open(descriptor, "wb", 0, closefd=False), "utf-8", "replace", "\n", write_through=True)


def search():
    from rayboard_search import Driver, search
    names = vars(sys.modules.setdefault("__solution__", types.ModuleType("__solution__")))
    if SITE == "LeetCode":
        exec(PRELUDE, names)
    sys.path[0], names["__file__"] = FOLDER, ORIGINAL
    driver = Driver(names, arguments, lambda names: find(names)[1])
    search(COPY, FUNCTION, batch(0), driver, lambda text: reply("note", text))
    reply("note", json.dumps("done"))


def main():
    sys.stdout = sys.__stdout__ = unbuffered(1)
    sys.stderr = sys.__stderr__ = unbuffered(2)
    if sys.version_info >= (3, 8):
        from rayboard_guard import guard
        guard(SCRATCH, os.path.dirname(ORIGINAL), FOLDER == os.path.dirname(ORIGINAL))
    recorder = None
    if "--record" in OPTIONS:
        from rayboard_replay import Recorder
        recorder = Recorder(reply, COPY)
    counted = builtins.input = CountedInput()
    reply("started", "Python %d.%d" % sys.version_info[:2])
    if "--trial" in OPTIONS:
        return
    if "--search" in OPTIONS:
        return search() if sys.version_info >= (3, 9) else reply("note", '"done"')
    try:
        function, fresh = find(load(recorder))
    except BaseException as error:
        return tell("fatal", error)
    reply("ready", line_of(function))
    for case in cases():
        try:
            given, counted.calls = arguments(case), 0
            returned = recorder.record(lambda: fresh()(*given), ARGUMENTS, given) if recorder else fresh()(*given)
            reply("answer", encode(returned))
        except BaseException as error:
            tell(kind_of(error), error)


main()
os._exit(0)
