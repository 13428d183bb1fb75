"""Running a copy on a sample of the cases. This only sifts: the ordinary check has the verdict."""

from __future__ import annotations

import re
import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple

# The lines that a copy may run on a case, and how many more for each piece on the board.
STEPS_FOR_A_CASE, STEPS_FOR_A_PIECE = 2_000, 400
# A copy's score comes from this many cases, on which its steps are counted. Counting is slow, and a
# copy that passes them all ends on the others too. If not, rayboard ends this process and starts
# another at the next copy.
SCORED_CASES = 180
# About this many failing boards are tried first. A copy that mends none is not worth scoring.
PROBES = 8
# The bar that only a copy without any failure gets under.
MUST_PASS = 1
DEEPEST_CALLS = 400
SECONDS_BETWEEN_SIGNS_OF_LIFE = 0.05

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
    is_up_to_task: bool


class Score(NamedTuple):
    # 0 for a copy that passes the whole sample, and else one more than the scored cases that fail.
    failures: int
    # Whether it gets the failing board right, and spoils no case up to that board's rung.
    is_step: bool


class OutOfSteps(BaseException):
    """No `except Exception` catches it."""


def is_right(got: Any, answer: Any) -> bool:
    if isinstance(answer, list):
        return isinstance(got, (list, tuple)) and sorted(map(list, got)) == answer
    return type(got) is type(answer) and bool(got == answer)


class Trial:
    """Compares changed copies with the text that they come from."""

    def __init__(
        self, driver: Driver, sample: list[Case], unchanged: str, show_life: Callable[[], None]
    ) -> None:
        self.board, self.show_life, self.last_sign = sample[0], show_life, time.monotonic()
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
        self.failing, self.to_beat = {case.text for case in failing}, len(failing) + 1
        failing = failing or [case for case in self.rest if not self.passes(fresh, case)]
        if not failing:
            self.to_beat = 0
        failing.sort(key=lambda case: case.pieces)
        smaller_half = failing[: len(failing) // 2 + 1]
        stride = len(smaller_half) // PROBES + 1
        self.probes = [case for case in smaller_half[::stride] if case != self.board]

    def lines_on_the_way(self, unchanged: str) -> set[int]:
        """The lines that run on the board and the probes. No change to another can mend any."""
        self.lines_run = set()
        fresh = self.load(unchanged)
        for board in [self.board, *self.probes]:
            self.passes(fresh, board)
        return set(self.lines_run)

    def score(self, text: str, bar: int) -> Score | None:
        """The copy's score, if that is under `bar`, or if it is a step and beats the original."""
        fresh = self.load(text)
        is_step = self.passes(fresh, self.board)
        probes = self.probes if bar > MUST_PASS else []
        if not (is_step or any(self.passes(fresh, probe) for probe in probes)):
            return None
        count = 1
        for case in self.scored:
            if not self.passes(fresh, case):
                count += 1
                is_step &= case.text in self.failing or not case.is_up_to_task
                if count >= (self.to_beat if is_step and bar > MUST_PASS else bar):
                    return None
        if count == 1 and all(self.passes(fresh, case, is_counted=False) for case in self.rest):
            count = 0
        return Score(count, is_step) if count < bar or is_step else None

    def load(self, text: str) -> Fresh | None:
        try:
            # A bare `except` would catch the end of the steps too.
            text = re.sub(r"except\s*:", "except Exception:", text)
            # Python reports no step of an empty loop on one line.
            text = re.sub(r"(while\b.*: *)(pass|continue)\b", r"\1int()", text)
            program = compile(text, "<copy>", "exec")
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
        # The time limit is for one case, and a slow copy may need longer for all of them.
        if time.monotonic() > self.last_sign + SECONDS_BETWEEN_SIGNS_OF_LIFE:
            self.show_life()
            self.last_sign = time.monotonic()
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
