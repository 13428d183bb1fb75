"""A file's text, with the places of its tokens and of its syntax tree's nodes."""

from __future__ import annotations

import ast
import io
import itertools
import tokenize
from typing import NamedTuple, TypeVar, Union

Node = TypeVar("Node", bound=ast.AST)
Placed = Union[ast.expr, ast.stmt]


class Span(NamedTuple):
    """A part of the text, from `start` up to `end`, that begins on `line`."""

    line: int
    start: int
    end: int


class Code:
    def __init__(self, text: str) -> None:
        self.text = text if text.endswith("\n") else text + "\n"
        self.tree = ast.parse(self.text)
        self.lines = self.text.split("\n")
        self.starts = [0, *itertools.accumulate(len(line) + 1 for line in self.lines)]

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def with_text(self, span: Span, text: str) -> str:
        return self.text[: span.start] + text + self.text[span.end :]

    def span(self, node: Placed) -> Span:
        def offset(line: int, byte_count: int) -> int:
            return self.starts[line - 1] + len(self.lines[line - 1].encode()[:byte_count].decode())

        end = offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return Span(node.lineno, offset(node.lineno, node.col_offset), end)

    def of(self, node: Placed) -> str:
        return self[self.span(node)]

    def indentation(self, line: int) -> Span:
        text, start = self.lines[line - 1], self.starts[line - 1]
        return Span(line, start, start + len(text) - len(text.lstrip()))

    def lines_of_statements_outside(self, lines: set[int]) -> set[int]:
        """The lines of each statement that has none of these."""
        spans = [range(it.lineno, (it.end_lineno or 0) + 1) for it in self.nodes(ast.stmt)]
        return {line for span in spans if lines.isdisjoint(span) for line in span}

    def tokens(self) -> list[Span]:
        return [
            Span(line, self.starts[line - 1] + column, self.starts[line - 1] + column + len(text))
            for _, text, (line, column), *_ in tokenize.generate_tokens(
                io.StringIO(self.text).readline
            )
            if text.strip()
        ]

    def nodes(self, kind: type[Node], within: ast.AST | None = None) -> list[Node]:
        """The nodes of this kind, without those of annotations."""
        found, waiting = [], [within or self.tree]
        for node in waiting:
            if isinstance(node, kind):
                found.append(node)
            annotations = [getattr(node, field, None) for field in ("annotation", "returns")]
            waiting.extend(it for it in ast.iter_child_nodes(node) if it not in annotations)
        return found
