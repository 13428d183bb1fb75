"""Running a copy on a sample of the cases. This only sifts: the ordinary check has the verdict."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple

# The lines that a copy may run on the first case, which is a small one, and on any other.
FIRST_STEPS, LATER_STEPS = 2_000, 30_000
# Counting is slow, and a copy that has ended on so many cases ends on the others too. If not,
# rayboard ends this process and starts another at the next copy.
COUNTED_CASES = 40
DEEPEST_CALLS = 400


class Driver(NamedTuple):
    """What the driver lends: the site's names, a case's arguments, and the function in a copy."""

    names: dict[str, Any]
    arguments: Callable[[str], list[Any]]
    find: Callable[[dict[str, Any]], Callable[[], Callable[..., Any]]]


class OutOfSteps(BaseException):
    """No `except Exception` catches it."""


def is_right(got: Any, answer: Any) -> bool:
    if isinstance(answer, list):
        return isinstance(got, (list, tuple)) and sorted(map(list, got)) == answer
    return type(got) is type(answer) and bool(got == answer)


class Trial:
    def __init__(self, driver: Driver, cases: list[tuple[str, Any]]) -> None:
        self.driver, self.cases = driver, cases
        self.first_steps, self.steps_left = FIRST_STEPS, 0

    def count_step(self, _frame: FrameType, _event: str, _value: object) -> Any:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise OutOfSteps
        return self.count_step

    def allow_for(self, unchanged: str) -> None:
        """Gives the copies of a file that takes many steps more of them."""
        self.first_steps, cases, self.cases = LATER_STEPS, self.cases, self.cases[:1]
        self.passes(unchanged)
        used = LATER_STEPS - self.steps_left if self.steps_left >= 0 else 0
        self.first_steps, self.cases = FIRST_STEPS + 2 * used, cases

    def passes(self, text: str) -> bool:
        try:
            # A bare `except` would catch the end of the steps too.
            program = compile(re.sub(r"\bexcept\s*:", "except Exception:", text), "<copy>", "exec")
        except SyntaxError:
            return False
        index, self.steps_left = 0, self.first_steps
        sys.setrecursionlimit(DEEPEST_CALLS)
        try:
            sys.settrace(self.count_step)
            exec(program, names := dict(self.driver.names))
            fresh = self.driver.find(names)
            for index, (case, answer) in enumerate(self.cases):
                sys.settrace(None)
                function, arguments = fresh(), self.driver.arguments(case)
                if index > 0:
                    self.steps_left = LATER_STEPS
                sys.settrace(self.count_step if index < COUNTED_CASES else None)
                if not is_right(function(*arguments), answer):
                    break
            else:
                return True
        except BaseException:  # A copy may throw anything.
            pass
        finally:
            sys.settrace(None)
        # The case that has ruled out this copy is likely to rule out the next.
        if index > 1:
            self.cases.insert(1, self.cases.pop(index))
        return False
