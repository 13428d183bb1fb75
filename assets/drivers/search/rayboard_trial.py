"""Running a copy on a sample of the cases. This only sifts: the ordinary check has the verdict."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import repeat
from operator import length_hint
from types import FrameType
from typing import Any, NamedTuple

from rayboard_counting import names_for_counting

# How often a copy may make a test or go round a loop: on a case, and more for each piece.
# If it hangs in another way, rayboard ends this process and starts another at the next copy.
REPEATS_FOR_A_CASE, REPEATS_FOR_A_PIECE = 2_000, 400
# A copy's score comes from this many cases. Only one that passes them all runs on the rest.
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
    is_progress: bool


def is_right(got: Any, answer: Any) -> bool:
    if isinstance(answer, list):
        return isinstance(got, (list, tuple)) and sorted(map(list, got)) == answer
    return type(got) is type(answer) and bool(got == answer)


class Trial:
    """Compares changed copies with the text that they come from. Each must count its repeats."""

    def __init__(
        self, driver: Driver, sample: list[Case], unchanged: str, show_life: Callable[[], None]
    ) -> None:
        self.board, self.show_life, self.last_sign = sample[0], show_life, time.monotonic()
        self.driver, self.scored, self.rest = driver, sample[:SCORED_CASES], sample[SCORED_CASES:]
        self.repeats = 0
        sys.setrecursionlimit(DEEPEST_CALLS)
        # The copies of a file that needs many repeats get more of them, unless it needs all.
        most = self.spare_repeats = 64 * REPEATS_FOR_A_PIECE
        self.load(unchanged)
        self.passes(self.board)
        self.spare_repeats = 2 * self.repeats if self.repeats < most else 0

        self.load(unchanged)
        failing = [case for case in self.scored if not self.passes(case)]
        self.scored.sort(key=lambda case: case not in failing)
        self.failing, self.to_beat = {case.text for case in failing}, len(failing) + 1
        failing = failing or [case for case in self.rest if not self.passes(case)]
        if not failing:
            self.to_beat = 0
        failing.sort(key=lambda case: case.pieces)
        smaller_half = failing[: len(failing) // 2 + 1]
        stride = len(smaller_half) // PROBES + 1
        self.probes = [case for case in smaller_half[::stride] if case != self.board]

    def lines_on_the_way(self, unchanged: str) -> set[int]:
        """The lines that run on the board and the probes. No change to another can mend any."""
        lines = set()

        def note_line(frame: FrameType, _event: str, _value: object) -> Any:
            lines.add(frame.f_lineno)
            return note_line

        sys.settrace(lambda frame, *_: note_line if frame.f_globals is self.names else None)
        self.load(unchanged)
        for board in [self.board, *self.probes]:
            self.passes(board)
        sys.settrace(None)
        return lines

    def score(self, text: str, bar: int) -> Score | None:
        """The copy's score, if that is under `bar`, or if it is progress and beats the original."""
        self.load(text)
        is_progress = self.passes(self.board)
        probes = self.probes if bar > MUST_PASS else []
        if not (is_progress or any(map(self.passes, probes))):
            return None
        count = 1
        for case in self.scored:
            if not self.passes(case):
                count += 1
                is_progress &= case.text in self.failing or not case.is_up_to_task
                if count >= (self.to_beat if is_progress and bar > MUST_PASS else bar):
                    return None
        if count == 1 and all(map(self.passes, self.rest)):
            count = 0
        return Score(count, is_progress) if count < bar or is_progress else None

    def load(self, text: str) -> None:
        """Makes this the copy that is tried."""
        self.names = dict(self.driver.names)
        self.fresh: Fresh | None = None
        try:
            self.run(partial(exec, text, self.names), pieces=0)
            self.fresh = self.driver.find(self.names)
        except BaseException:  # A copy may throw anything.
            return

    def passes(self, case: Case) -> bool:
        if (fresh := self.fresh) is None:
            return False
        # The time limit is for one case, and a slow copy may need longer for all of them.
        if time.monotonic() > self.last_sign + SECONDS_BETWEEN_SIGNS_OF_LIFE:
            self.show_life()
            self.last_sign = time.monotonic()
        arguments = self.driver.arguments(case.text)
        try:
            return is_right(self.run(lambda: fresh()(*arguments), case.pieces), case.answer)
        except BaseException:
            return False

    def run(self, work: Callable[[], Any], pieces: int) -> Any:
        """Throws if the copy has used up its repeats, even where it has caught that itself."""
        allowed = REPEATS_FOR_A_CASE + REPEATS_FOR_A_PIECE * pieces + self.spare_repeats
        left = repeat(True, allowed)
        self.names.update(names_for_counting(left))
        try:
            result = work()
            next(left)
            return result
        finally:
            self.repeats += allowed - length_hint(left)
