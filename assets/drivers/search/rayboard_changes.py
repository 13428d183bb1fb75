"""The small changes that are tried. To add one, write a function and list it in CHANGES.

A function gives each place with the text to put there. A copy that does not compile costs
little, so it need not be exact.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from itertools import combinations, product

from rayboard_code import Code, Span

Edits = Iterator[tuple[Span, str]]

# Any word of a group may stand for any other.
LIKE_WORDS = [
    ["<", "<=", ">", ">=", "==", "!="],
    ["+", "-", "*"],
    ["/", "//", "%"],
    ["=", "+=", "-="],
    ["=", "=="],
    ["is", "=="],
    ["in", "not in"],
    ["not", ""],
    ["and", "or"],
    ["if", "elif", "while"],
    ["break", "continue"],
    ["print", "return "],
    ["True", "False"],
    ["min", "max"],
    ["any", "all"],
    ["append", "extend"],
    ["keys", "values", "items"],
]
PUZZLE_WORDS = [["R", "B", "p", ".", ""], ["rook", "bishop", "neither"]]
LONGEST_STRING = 10
WRAPPERS = ["abs({})", "int({})", "list({})", "tuple({})", "({})[::-1]"]
SIMPLE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return, ast.Break, ast.Continue)


def is_read(node: ast.expr) -> bool:
    return not isinstance(getattr(node, "ctx", None), ast.Store)


def like_words(code: Code) -> Edits:
    for token in code.tokens():
        for group in LIKE_WORDS:
            if code[token] in group:
                yield from ((token, word) for word in group)


def like_numbers(code: Code) -> Edits:
    for node in code.nodes(ast.Constant):
        if type(node.value) is int:
            for number in (node.value + 1, node.value - 1, -node.value, 0):
                yield code.span(node), str(number)


def like_strings(code: Code) -> Edits:
    for node in code.nodes(ast.Constant):
        if isinstance(text := node.value, str) and len(text) <= LONGEST_STRING:
            for other in (text.lower(), text.upper(), text[::-1], *PUZZLE_WORDS[len(text) > 2]):
                if other != text:
                    yield code.span(node), repr(other)


def quoted_names(code: Code) -> Edits:
    for node in code.nodes(ast.Name):
        if node.id in PUZZLE_WORDS[1]:
            yield code.span(node), repr(node.id)


def like_names(code: Code) -> Edits:
    """Another variable of the same function."""
    for function in code.nodes(ast.FunctionDef):
        uses = code.nodes(ast.Name, function)
        names = {use.id for use in uses if isinstance(use.ctx, ast.Store)}
        names |= {argument.arg for argument in code.nodes(ast.arg, function)}
        names -= {"self", "_"}
        for use in uses:
            if use.id in names:
                yield from ((code.span(use), name) for name in sorted(names))


def swapped_neighbours(code: Code) -> Edits:
    for node in code.nodes(ast.expr):
        parts: list[ast.expr] = []
        if isinstance(node, (ast.Tuple, ast.List)):
            parts = node.elts
        elif isinstance(node, ast.Call):
            parts = node.args
        elif isinstance(node, ast.BoolOp):
            parts = node.values
        elif isinstance(node, ast.BinOp):
            parts = [node.left, node.right]
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            parts = [node.value.slice, node.slice]
        for one, other in zip(map(code.span, parts), map(code.span, parts[1:])):
            between = code.text[one.end : other.start]
            yield one._replace(end=other.end), code[other] + between + code[one]


def wrapped_values(code: Code) -> Edits:
    for node in filter(is_read, code.nodes(ast.expr)):
        if isinstance(node, (ast.Name, ast.Subscript, ast.Call, ast.BinOp, ast.Tuple, ast.List)):
            for wrapper in WRAPPERS:
                yield code.span(node), wrapper.format(code.of(node))


def off_by_one(code: Code) -> Edits:
    for node in filter(is_read, code.nodes(ast.Name)):
        yield from ((code.span(node), f"({node.id} {sign} 1)") for sign in "+-")


def absolute_sides(code: Code) -> Edits:
    for node in code.nodes(ast.Compare):
        left, right = code.span(node.left), code.span(node.comparators[0])
        sign = code.text[left.end : right.start]
        yield left._replace(end=right.end), f"abs({code[left]}){sign}abs({code[right]})"


def added_bounds(code: Code) -> Edits:
    """A test also asks whether one of its variables, or each of two, is on the board."""
    for node in code.nodes(ast.stmt):
        if isinstance(node, (ast.If, ast.While)):
            names = sorted({name.id for name in code.nodes(ast.Name, node.test)})
            for chosen in [*combinations(names, 1), *combinations(names, 2)]:
                bound = " and ".join(f"0 <= {name} < 8" for name in chosen)
                yield code.span(node.test), f"{bound} and ({code.of(node.test)})"
                yield code.span(node.test), f"not ({bound}) or ({code.of(node.test)})"


def moving_walks(code: Code) -> Edits:
    """A walk does not set out in the direction (0, 0), where it would never end."""
    loops = [loop for loop in code.nodes(ast.For) if isinstance(loop.target, ast.Name)]
    for walk in code.nodes(ast.While):
        around = [code.of(loop.target) for loop in loops if walk in code.nodes(ast.While, loop)]
        if len(around) > 1:
            yield code.span(walk.test), f"({' or '.join(around[-2:])}) and ({code.of(walk.test)})"


def added_directions(code: Code) -> Edits:
    for node in code.nodes(ast.expr):
        last = node.elts[-1] if isinstance(node, (ast.List, ast.Tuple)) and node.elts else None
        if isinstance(last, (ast.List, ast.Tuple)) and len(last.elts) == 2:
            for direction in product((-1, 0, 1), repeat=2):
                yield code.span(last), f"{code.of(last)}, {direction}"


def separate_rows(code: Code) -> Edits:
    """`[row] * 8` holds one row eight times."""
    for node in code.nodes(ast.BinOp):
        if isinstance(node.left, ast.List) and isinstance(node.op, ast.Mult):
            row, count = code.of(node.left)[1:-1], code.of(node.right)
            yield code.span(node), f"[{row} for _ in range({count})]"


def ranges_that_count_down(code: Code) -> Edits:
    for call in code.nodes(ast.Call):
        if code.of(call.func) == "range" and len(call.args) == 2:
            yield code.span(call.args[1]), code.of(call.args[1]) + ", -1"


def statements(code: Code) -> list[ast.stmt]:
    return [node for node in code.nodes(ast.stmt) if isinstance(node, SIMPLE)]


def kept_results(code: Code) -> Edits:
    for node in code.nodes(ast.Expr):
        if isinstance(node.value, ast.Call):
            yield code.span(node), "return " + code.of(node)
            for name in code.nodes(ast.Name, node):
                yield code.span(node), f"{name.id} = {code.of(node)}"


def dropped_lines(code: Code) -> Edits:
    for node in statements(code):
        yield code.span(node), "pass"
        if isinstance(node, ast.Return):
            yield code.span(node), "break"


def moved_lines(code: Code) -> Edits:
    depths = sorted({code[code.indentation(node.lineno)] for node in code.nodes(ast.stmt)})
    for node in statements(code):
        yield from ((code.indentation(node.lineno), depth) for depth in depths)


def added_breaks(code: Code) -> Edits:
    for node in statements(code):
        line = node.end_lineno or node.lineno
        place = Span(line, code.starts[line], code.starts[line])
        yield place, code[code.indentation(node.lineno)] + "break\n"


def repeated_assignments(code: Code) -> Edits:
    """An earlier assignment again, just before a loop."""
    for loop in code.nodes(ast.stmt):
        if isinstance(loop, (ast.For, ast.While)):
            start = code.indentation(loop.lineno)
            for node in code.nodes(ast.Assign):
                if node.lineno < loop.lineno:
                    yield start._replace(end=start.start), f"{code[start]}{code.of(node)}\n"


# The likeliest first. With each stands what the learner is told about its line.
CHANGES: list[tuple[str, Callable[[Code], Edits]]] = [
    ("indentation", moved_lines),
    ("missing_after", added_breaks),
    ("code", like_words),
    ("code", like_numbers),
    ("code", like_strings),
    ("code", quoted_names),
    ("code", absolute_sides),
    ("code", added_directions),
    ("code", moving_walks),
    ("code", separate_rows),
    ("code", kept_results),
    ("code", dropped_lines),
    ("code", ranges_that_count_down),
    ("code", swapped_neighbours),
    ("missing_before", repeated_assignments),
    ("addition", off_by_one),
    ("code", added_bounds),
    ("code", like_names),
    ("addition", wrapped_values),
]


def edits(code: Code) -> Iterator[tuple[Span, str, str]]:
    """Each change once: its place, its kind, and the text to put there."""
    seen = set()
    for kind, change in CHANGES:
        for span, text in change(code):
            if text != code[span] and "\n" not in code[span] and (span, text) not in seen:
                seen.add((span, text))
                yield span, kind, text
