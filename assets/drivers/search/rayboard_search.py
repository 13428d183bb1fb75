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
from rayboard_counting import CountingCopies
from rayboard_tests import without_tests
from rayboard_trial import MUST_PASS, Case, Driver, Trial

# A second copy stands by, in case the first fails on a case outside the sample.
COPIES_FOR_A_LINE = 2
IN_PLACE = ("code", "addition")
# A round ends once its copies have this many statements in all, or have made this many repeats.
MOST_STATEMENTS, MOST_REPEATS = 200_000, 30_000_000


def search(
    path: str,
    function: str,
    cases: list[str],
    driver: Driver,
    tell: Callable[[str], None],
) -> None:
    """The plan beside the file has the text, the facts of the cases, the copy to start at, and
    how many of the best lines are kept for the next round."""
    plan = json.loads(Path(path).with_name("search.json").read_text("utf-8"))
    warnings.simplefilter("ignore")
    whole = Code(plan["text"])
    code = without_tests(whole, function)
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    sample = [Case(text, *facts) for text, facts in zip(cases, plan["cases"])]
    copies = CountingCopies(code)
    trial = Trial(driver, sample, copies.unchanged(), lambda: tell(json.dumps("busy")))
    if trial.to_beat == 0:
        return  # It fails only because of something that was left out.
    passing: Counter[int] = Counter()
    fewest: dict[int, int] = {}  # Each line's fewest failures so far.
    most_copies = MOST_STATEMENTS // len(code.nodes(ast.stmt))
    idle = code.lines_of_statements_outside(trial.lines_on_the_way(copies.unchanged()))
    # A line that is moved or added may run where none did.
    useful = (it for it in edits(code) if it[1] not in IN_PLACE or it[0].line not in idle)
    for number, (span, change, new) in islice(enumerate(useful), plan["first"], None):
        line = span.line
        if passing[line] == COPIES_FOR_A_LINE or code.lines[line - 1] != whole.lines[line - 1]:
            continue
        if trial.repeats > MOST_REPEATS or number >= most_copies:
            tell(json.dumps("gave_up"))
            return
        tell(json.dumps({"trying": number}))
        # A copy must beat the best on its own line, and the worst line that would still be kept.
        worst_kept = sorted(fewest.values())[plan["kept"] - 1 : plan["kept"]]
        bar = min(trial.to_beat, *worst_kept, fewest.get(line, trial.to_beat))
        score = trial.score(copies.with_text(span, new), MUST_PASS if passing else bar)
        if score:
            fewest[line] = min(score.failures, fewest.get(line, score.failures))
            if score.failures == 0:
                passing[line] += 1
            text = code.with_text(span, new)
            lines = "\n".join(text.split("\n")[line - 1 : line + new.count("\n")])
            note = {"line": line, "text": lines, "change": change, **score._asdict()}
            tell(json.dumps({"better": note}))
