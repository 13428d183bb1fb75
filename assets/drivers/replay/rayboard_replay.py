"""Records one call of a solution: its lines, its variables and its looks. The driver loads this only for a replay."""

import ast
import builtins
import json
import os
import sys

from rayboard_looks import ROWS, Looks, is_grid
from rayboard_rewrite import rewrite
from rayboard_values import CODE, attributes, is_a, shown

MOST_STEPS, MOST_DEPTH, MOST_MEBIBYTES = 20000, 200, 16
MOST_VARIABLES = 30
# A larger index is left out, so that every look fits a machine's integer.
LARGEST_INDEX = 10 ** 9


class Watched:
    """Stands in for a value during one expression. `codes` has the text of each subscript to come."""

    def __init__(self, recorder, value, codes, place=None):
        self.recorder, self.value, self.codes, self.place = recorder, value, codes, place

    def __getitem__(self, key):
        self.recorder.note("read", self.value, key, self.place)
        try:
            item = self.value[key]
        except LookupError as error:
            self.recorder.missed(error, self, key)
            raise
        if len(self.codes) == 1:
            return item
        place = (self.value, key) if type(key) is int and is_grid(self.value) else None
        return Watched(self.recorder, item, self.codes[1:], place)

    def __setitem__(self, key, item):
        try:
            self.value[key] = item
        except LookupError as error:
            self.recorder.missed(error, self, key)
            raise

    def __delitem__(self, key):
        del self.value[key]

    def __contains__(self, item):
        self.recorder.note("test", item, self.value)
        return item in self.value

    @property
    def get(self):
        method = self.value.get

        def get(*arguments, **named):
            if arguments:
                self.recorder.note("test", arguments[0], self.value)
            return method(*arguments, **named)

        return get


class Recorder:
    def __init__(self, reply, path):
        self.reply, self.path = reply, path
        self.looks = self.frame = self.last_miss = None
        self.assigned = set()
        self.steps = self.depth = self.size = 0
        self.set_tracer, sys.settrace = sys.settrace, self.refuse_tracer
        builtins._rayboard_watch = lambda value, codes: Watched(self, value, codes) if self.looks else value
        builtins._rayboard_test = self.test

    def prepare(self, tree):
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        self.assigned = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        rewrite(tree)

    def record(self, call, puzzle, arguments):
        self.looks = Looks(puzzle, arguments, self.look)
        if sys.gettrace():
            self.cut("tracer")
        self.set_tracer(self.enter)
        try:
            return call()
        except LookupError as error:
            if self.last_miss and self.last_miss[0] is error:
                self.tell({"bad_index": self.last_miss[1]})
            raise
        finally:
            was_followed = sys.gettrace() == self.enter
            self.set_tracer(None)
            self.looks = None
            if not was_followed:
                self.cut("tracer")

    def tell(self, event):
        text = json.dumps(event)
        self.size += len(text)
        if self.size > MOST_MEBIBYTES << 20:
            self.cut({"mebibytes": MOST_MEBIBYTES})
        self.reply("note", text)

    def cut(self, why):
        self.reply("note", json.dumps({"cut": why}))
        os._exit(0)

    def refuse_tracer(self, tracer):
        if self.looks:
            self.cut("tracer")
        self.set_tracer(tracer)

    def enter(self, frame, event, _):
        if frame.f_code.co_filename != self.path:
            return None
        self.depth += 1
        if self.depth > MOST_DEPTH:
            self.cut({"depth": MOST_DEPTH})
        return self.follow

    def follow(self, frame, event, _):
        if event == "line":
            self.step(frame, self.depth)
        elif event == "return":
            if self.depth == 1:
                self.tell({"end": self.moment(frame, 1)})
            self.depth -= 1
        return self.follow

    def step(self, frame, depth):
        self.steps, self.frame = self.steps + 1, frame
        if self.steps > MOST_STEPS:
            self.cut({"steps": MOST_STEPS})
        self.tell({"step": self.moment(frame, depth)})

    def moment(self, frame, depth):
        """The line, with the frame's own variables, then those of `self`, then the file's globals that this code names."""
        own = dict(frame.f_locals)
        pairs = [pair for pair in own.items() if pair[0] != "self"]
        if "self" in own:
            pairs += [("self." + name, value) for name, value in attributes(own["self"])]
        names = [name for name in frame.f_code.co_names if name in self.assigned and name not in own]
        pairs += [(name, frame.f_globals[name]) for name in names if name in frame.f_globals]
        data = [(name, value) for name, value in pairs if not name.startswith((".", "__")) and not is_a(value, CODE)]
        variables = [(name, shown(value)) for name, value in data[:MOST_VARIABLES]]
        more = len(data) - MOST_VARIABLES
        variables += [("...", "%d more" % more)] if more > 0 else []
        on_board = [name for name, value in data if self.looks.is_board_unchanged(value)]
        return {"line": frame.f_lineno or 0, "depth": depth, "variables": variables, "on_board": on_board}

    def note(self, what, *details):
        if self.looks:
            getattr(self.looks, what)(*details)

    def test(self, value):
        outcome = bool(value)
        if self.looks and self.return_to_line():
            self.tell({"test": outcome})
        return outcome

    def return_to_line(self):
        """Adds a step if the running line goes on after a call that it made. False on another thread."""
        frame = sys._getframe()
        while frame.f_code.co_filename != self.path:
            frame = frame.f_back
        if frame is not self.frame and frame.f_trace:
            self.step(frame, self.depth)
        return frame is self.frame

    def look(self, row, column, is_index):
        if max(abs(row), abs(column or 0)) <= LARGEST_INDEX and self.return_to_line():
            self.tell({"look": {"row": row, "column": column, "is_index": is_index}})

    def missed(self, error, watched, key):
        """Remembers a subscript that failed, in case the solution does not catch the error."""
        value = watched.value
        if not self.looks or not self.return_to_line():
            return
        if is_grid(value):
            lacks = "row"
        elif watched.place or id(value) in self.looks.rows:
            lacks = "column"
        elif id(type(value)) in ROWS:
            lacks = {"item": len(value)}
        elif type(value) is dict:
            lacks = "key"
        else:
            return
        self.last_miss = (error, {"code": watched.codes[0], "key": shown(key), "absent": lacks})
