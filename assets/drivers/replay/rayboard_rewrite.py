"""Wraps the expressions in a file's functions, so that their reads and tests can be seen. Every line keeps its number.

    grid[r][c]     becomes  _rayboard_watch(grid, ("grid[r]", "grid[r][c]"))[r][c]
    pair in seen   becomes  pair in _rayboard_watch(seen, ())
    seen.get(pair) becomes  _rayboard_watch(seen, ()).get(pair)
    if found:      becomes  if _rayboard_test(found):
"""

import ast

# Fields that are not run as expressions, or that must keep their form.
UNTOUCHED = {"annotation", "returns", "pattern", "type_params"}
SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Mod: "%", ast.FloorDiv: "//"}


def code_of(node):
    """A simple expression as text. `ast.unparse` needs Python 3.9."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute):
        return "%s.%s" % (code_of(node.value), node.attr)
    if isinstance(node, ast.Subscript):
        return "%s[%s]" % (code_of(node.value), code_of(node.slice))
    if isinstance(node, ast.Tuple):
        return ", ".join(map(code_of, node.elts))
    if isinstance(node, ast.BinOp) and type(node.op) in SIGNS:
        sides = [("(%s)" if needs_brackets(side, node) else "%s") % code_of(side) for side in (node.left, node.right)]
        return (" %s " % SIGNS[type(node.op)]).join(sides)
    if type(node).__name__ == "Index":
        return code_of(node.value)
    try:
        return repr(ast.literal_eval(node))
    except (ValueError, TypeError):
        return "..."


def needs_brackets(side, whole):
    if not isinstance(side, ast.BinOp):
        return False
    is_sum = [isinstance(node.op, (ast.Add, ast.Sub)) for node in (side, whole)]
    return is_sum == [True, False] or (side is whole.right and is_sum[0] == is_sum[1])


def wrapped(helper, node, *details):
    call = ast.parse("%s(0, *%r)" % (helper, details), mode="eval").body
    for part in ast.walk(call):
        ast.copy_location(part, node)
    call.args[0] = node
    return call


def subscripts(node, later_codes):
    codes = (code_of(node),) + later_codes
    rewrite_inside(node.slice)
    if isinstance(node.value, ast.Subscript):
        subscripts(node.value, codes)
    else:
        rewrite_inside(node.value)
        node.value = wrapped("_rayboard_watch", node.value, codes)


def rewrite_inside(node):
    if isinstance(node, ast.Subscript):
        return subscripts(node, ())
    for field, child in ast.iter_fields(node):
        for part in [] if field in UNTOUCHED else child if isinstance(child, list) else [child]:
            if isinstance(part, ast.AST):
                rewrite_inside(part)
    if isinstance(node, (ast.If, ast.While)):
        node.test = wrapped("_rayboard_test", node.test)
    elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "get":
        node.func.value = wrapped("_rayboard_watch", node.func.value, ())
    elif isinstance(node, ast.Compare) and len(node.ops) == 1 and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        # Pairs that are written out are directions, even where a queen happens to stand on one.
        if not isinstance(node.comparators[0], (ast.List, ast.Tuple, ast.Set)):
            node.comparators = [wrapped("_rayboard_watch", node.comparators[0], ())]


def rewrite(node):
    """Leaves top-level code alone, as it is not recorded and would only be slower."""
    for child in ast.iter_child_nodes(node):
        (rewrite_inside if isinstance(child, (ast.FunctionDef, ast.Lambda)) else rewrite)(child)
