"""Makes copies that count their own tests and loops, and so cannot run for ever.

The counts are written into the text. Tracing each line would slow every run of a copy, and adding
them to each copy's syntax tree would take twice as long as compiling it."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import compress
from typing import Any

from rayboard_code import Code, Span

# What goes before and after a test, and round the items of a `for`.
ROUND_A_TEST = (" _rayboard_count() and (", ")")
ROUND_ITEMS = (" _rayboard_each((", "))")
# The order of the texts that go in at one place.
OPENING, CHANGE, CLOSING = range(3)


def names_for_counting(left: Iterator[bool]) -> dict[str, Any]:
    """Each count takes one from `left`. Without any, a test throws and a `for` ends."""
    return {"_rayboard_count": left.__next__, "_rayboard_each": lambda items: compress(items, left)}


class CountingCopies:
    def __init__(self, code: Code) -> None:
        self.text = code.text
        # Before 3.12, Python can be wrong about where the parts of an f-string are.
        in_strings = {part for it in code.nodes(ast.JoinedStr) for part in code.nodes(ast.AST, it)}
        self.counts: list[tuple[Span, tuple[str, str]]] = []
        for node in code.nodes(ast.AST):
            if node in in_strings:
                continue
            # An `if` counts too: a change may make it a `while`, and a recursion passes one.
            if isinstance(node, (ast.If, ast.IfExp, ast.While)):
                self.counts.append((code.span(node.test), ROUND_A_TEST))
            elif isinstance(node, (ast.For, ast.comprehension)):
                self.counts.append((code.span(node.iter), ROUND_ITEMS))

    def unchanged(self) -> str:
        return self.with_text(Span(line=1, start=0, end=0), "")

    def with_text(self, changed: Span, new: str) -> str:
        """Its lines keep their numbers. A count inside the changed part is left out."""
        pieces = [(changed.start, changed.end, CHANGE, new)]
        for (_, start, end), (before, after) in self.counts:
            if not any(changed.start < place < changed.end for place in (start, end)):
                pieces += [(start, start, OPENING, before), (end, end, CLOSING, after)]
        copy, done = "", 0
        for start, end, _, text in sorted(pieces):
            copy += self.text[done:start] + text
            done = end
        return copy + self.text[done:]
