"""Looks for the lines where one small change mends a solution, and tells rayboard of each copy
that may. The driver loads this only for a search, and only on Python 3.9 or later."""

from __future__ import annotations

import json
import os
import sys
import warnings
from collections import Counter
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from rayboard_changes import copies
from rayboard_code import Code
from rayboard_tests import without_tests
from rayboard_trial import Driver, Trial

# A second copy stands by, in case the first fails on a case outside the sample.
COPIES_FOR_A_LINE = 2


def search(
    path: str,
    function: str,
    cases: list[str],
    driver: Driver,
    tell: Callable[[str], None],
) -> None:
    """The plan beside the file has the cases' answers, and the number of the copy to start at."""
    plan = json.loads(Path(path).with_name("search.json").read_text("utf-8"))
    warnings.simplefilter("ignore")
    code = without_tests(Code(Path(path).read_text("utf-8")), function)
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    trial = Trial(driver, list(zip(cases, plan["answers"])))
    trial.allow_for(code.text)
    if trial.passes(code.text):
        return  # It fails only because of something that was left out.
    found: Counter[int] = Counter()
    for number, (line, kind, text) in islice(enumerate(copies(code)), plan["first"], None):
        if found[line] < COPIES_FOR_A_LINE:
            tell(json.dumps({"trying": number}))
            if trial.passes(text):
                found[line] += 1
                tell(json.dumps({"found": {"line": line, "change": kind, "source": text}}))
