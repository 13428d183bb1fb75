"""What of a file may be changed and run: code that does nothing but compute.

This keeps a changed name or number from doing harm by accident. It is no sandbox: the check has
already run the file as it is.
"""

from __future__ import annotations

import ast

from rayboard_code import Code

# Built-ins that reach outside, or to any name at all.
FORBIDDEN_NAMES = {
    *("open", "exec", "eval", "compile", "breakpoint", "help"),
    *("getattr", "setattr", "delattr", "globals", "locals", "vars"),
}
# What the supplied modules hold that leads to those, or to other modules.
FORBIDDEN_MEMBERS = {
    *("open", "os", "io", "codecs", "builtins", "modules", "meta_path", "path_hooks"),
    *("attrgetter", "methodcaller", "get_type_hints", "Formatter", "breakpointhook"),
    *("settrace", "setprofile", "f_globals", "f_builtins"),
}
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


def only_computes(code: Code, supplied: list[str]) -> bool:
    modules = [alias.name for node in code.nodes(ast.Import) for alias in node.names]
    modules += ["." * node.level + (node.module or "") for node in code.nodes(ast.ImportFrom)]
    imported = {alias.asname or alias.name for alias in code.nodes(ast.alias)} | {*supplied}
    names = {node.id for node in code.nodes(ast.Name)} | {it.name for it in code.nodes(ast.alias)}

    def is_forbidden(member: ast.Attribute) -> bool:
        owner = code.of(member.value)
        is_own = owner in ("self", "cls", "super()")
        is_private = member.attr.startswith("__" if is_own else "_") and member.attr != "__init__"
        # A value that is stored on a module would reach the next copy.
        outlives_copy = isinstance(member.ctx, ast.Store) and owner in imported
        return member.attr in FORBIDDEN_MEMBERS or is_private or outlives_copy

    return (
        set(modules) <= {*supplied, "__future__"}
        and not names & (FORBIDDEN_NAMES | FORBIDDEN_MEMBERS)
        and not any(name.startswith("__") for name in names)
        and not any(alias.name.startswith("_") for alias in code.nodes(ast.alias))
        and not any(map(is_forbidden, code.nodes(ast.Attribute)))
    )
