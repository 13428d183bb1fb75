"""Leaves a file's own tests out of the copies, which are run thousands of times."""

from __future__ import annotations

import ast

from rayboard_code import Code

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def without_tests(code: Code, function: str) -> Code:
    """The file without its top-level tests and prints. Every line keeps its number."""
    signs, tests = {"print", "input", "__name__"}, []
    for statement in code.tree.body:
        names = code.nodes(ast.Name, statement)
        callees = [call.func for call in code.nodes(ast.Call, statement)]
        calls_it = any(code.of(callee).split(".")[-1] == function for callee in callees)
        only_calls = isinstance(statement, ast.Expr) and any(it in callees for it in names[:1])
        is_test = calls_it or only_calls or any(name.id in signs for name in names)
        if isinstance(statement, ast.Assert) or (
            is_test and not isinstance(statement, DEFINITIONS)
        ):
            tests.append(code.span(statement))
            if isinstance(statement, ast.Assign):
                signs |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    text = code.text
    for span in reversed(tests):
        text = text[: span.start] + "pass" + "\n" * code[span].count("\n") + text[span.end :]
    return Code(text)
