"""Tries every small change to a solution, and tells rayboard of each copy that does better.
The driver loads this only for a search, and only on Python 3.9 or later."""

from __future__ import annotations

import ast
import json
import os
import sys
import warnings
from collections import Counter
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from rayboard_changes import edits
from rayboard_code import Code
from rayboard_tests import without_tests
from rayboard_trial import Case, Driver, Trial

# A second copy stands by, in case the first fails on a case outside the sample.
COPIES_FOR_A_LINE = 2
# A round ends once its copies have this many statements in all, or have run this many steps.
MOST_STATEMENTS, MOST_STEPS = 200_000, 30_000_000


def search(
    path: str,
    function: str,
    cases: list[str],
    driver: Driver,
    tell: Callable[[str], None],
) -> None:
    """The plan beside the file has the text, the cases' answers, and the copy to start at."""
    plan = json.loads(Path(path).with_name("search.json").read_text("utf-8"))
    warnings.simplefilter("ignore")
    whole = Code(plan["text"])
    code = without_tests(whole, function)
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    sample = [Case(text, *facts) for text, facts in zip(cases, plan["cases"])]
    trial = Trial(driver, sample, code.text)
    if trial.to_beat == 0:
        return  # It fails only because of something that was left out.
    passing: Counter[int] = Counter()
    fewest: dict[int, int] = {}  # Each line's fewest failures so far.
    most_copies = MOST_STATEMENTS // len(code.nodes(ast.stmt))
    idle = code.lines_of_statements_outside(trial.lines_on_the_way(code.text))
    # A line that is moved or added may run where none did.
    useful = (edit for edit in edits(code) if edit[1] != "code" or edit[0].line not in idle)
    for number, (span, change, new) in islice(enumerate(useful), plan["first"], most_copies):
        line = span.line
        if passing[line] == COPIES_FOR_A_LINE or code.lines[line - 1] != whole.lines[line - 1]:
            continue
        if trial.steps > MOST_STEPS:
            return
        tell(json.dumps({"trying": number}))
        # Only the two best lines are gone on from, and none once a copy passes.
        second_best = sorted(fewest.values())[1:2]
        bar = 1 if passing else min(trial.to_beat, *second_best, fewest.get(line, trial.to_beat))
        text = code.with_text(span, new)
        failures = trial.failures(text, bar)
        if failures < bar:
            fewest[line] = failures
            if failures == 0:
                passing[line] += 1
            lines = "\n".join(text.split("\n")[line - 1 : line + new.count("\n")])
            note = {"line": line, "text": lines, "change": change, "failures": failures}
            tell(json.dumps({"better": note}))
