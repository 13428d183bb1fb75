"""Running a copy on a sample of the cases. This only sifts: the ordinary check has the verdict."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple

# The lines that a copy may run on a case, and how many more for each piece on the board.
STEPS_FOR_A_CASE, STEPS_FOR_A_PIECE = 2_000, 400
# A copy's score comes from this many cases, on which its steps are counted. Counting is slow, and a
# copy that passes them all ends on the others too. If not, rayboard ends this process and starts
# another at the next copy.
SCORED_CASES = 180
DEEPEST_CALLS = 400

# Gives a copy's function afresh for each case.
Fresh = Callable[[], Callable[..., Any]]


class Driver(NamedTuple):
    """What the driver lends: the site's names, a case's arguments, and the function in a copy."""

    names: dict[str, Any]
    arguments: Callable[[str], list[Any]]
    find: Callable[[dict[str, Any]], Fresh]


class Case(NamedTuple):
    text: str
    answer: Any
    pieces: int


class OutOfSteps(BaseException):
    """No `except Exception` catches it."""


def is_right(got: Any, answer: Any) -> bool:
    if isinstance(answer, list):
        return isinstance(got, (list, tuple)) and sorted(map(list, got)) == answer
    return type(got) is type(answer) and bool(got == answer)


class Trial:
    """Compares changed copies with the text that they come from."""

    def __init__(self, driver: Driver, sample: list[Case], unchanged: str) -> None:
        self.driver, self.scored, self.rest = driver, sample[:SCORED_CASES], sample[SCORED_CASES:]
        self.steps, self.last_step = 0, 0
        self.lines_run: set[int] = set()
        sys.setrecursionlimit(DEEPEST_CALLS)
        # The copies of a file that takes many steps get more of them.
        self.spare_steps = 64 * STEPS_FOR_A_PIECE
        self.passes(self.load(unchanged), sample[0])
        self.spare_steps = 2 * self.steps if self.steps <= self.last_step else 0

        fresh = self.load(unchanged)
        failing = [case for case in self.scored if not self.passes(fresh, case)]
        self.scored.sort(key=lambda case: case not in failing)
        self.to_beat = len(failing) + 1
        failing = failing or [case for case in self.rest if not self.passes(fresh, case)]
        if not failing:
            self.to_beat = 0
        # A copy that mends none of these few small boards is not worth scoring.
        failing.sort(key=lambda case: case.pieces)
        self.boards = failing[: len(failing) // 2 + 1 : len(failing) // 12 + 1]

    def lines_on_the_way(self, unchanged: str) -> set[int]:
        """The lines that run on those boards. Only a change to one of them can mend any."""
        self.lines_run = set()
        fresh = self.load(unchanged)
        for board in self.boards:
            self.passes(fresh, board)
        return set(self.lines_run)

    def failures(self, text: str, bar: int) -> int:
        """0 for a copy that passes the whole sample, and else one more than the scored cases that
        it fails. Counting stops at `bar`."""
        fresh = self.load(text)
        boards = self.boards if bar > 1 else self.boards[:1]
        if not any(self.passes(fresh, board) for board in boards):
            return bar
        count = 1
        for case in self.scored:
            if not self.passes(fresh, case):
                count += 1
                if count >= bar:
                    return bar
        if count == 1 and all(self.passes(fresh, case, is_counted=False) for case in self.rest):
            return 0
        return count

    def load(self, text: str) -> Fresh | None:
        try:
            # A bare `except` would catch the end of the steps too.
            program = compile(re.sub(r"except\s*:", "except Exception:", text), "<copy>", "exec")
            self.count_steps(STEPS_FOR_A_CASE)
            exec(program, names := dict(self.driver.names))
            sys.settrace(None)
            return self.driver.find(names)
        except BaseException:  # A copy may throw anything.
            sys.settrace(None)
            return None

    def passes(self, fresh: Fresh | None, case: Case, is_counted: bool = True) -> bool:
        if fresh is None:
            return False
        arguments = self.driver.arguments(case.text)
        try:
            if is_counted:
                self.count_steps(STEPS_FOR_A_CASE + STEPS_FOR_A_PIECE * case.pieces)
            got = fresh()(*arguments)
            sys.settrace(None)
            return is_right(got, case.answer)
        except BaseException:
            sys.settrace(None)
            return False

    def count_steps(self, allowed: int) -> None:
        self.last_step = self.steps + allowed + self.spare_steps
        sys.settrace(self.count_step)

    def count_step(self, frame: FrameType, _event: str, _value: object) -> Any:
        self.lines_run.add(frame.f_lineno)
        self.steps += 1
        if self.steps > self.last_step:
            raise OutOfSteps
        return self.count_step
