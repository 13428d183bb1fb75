"""Wraps a file's expressions, so that its reads can be seen. Every line keeps its number.

    grid[r][c]     becomes  _rayboard_watch(grid, ("grid[r]", "grid[r][c]"))[r][c]
    pair in seen   becomes  pair in _rayboard_watch(seen, ())
    seen.get(pair) becomes  _rayboard_watch(seen, ()).get(pair)
    "".join(row)   becomes  "".join(_rayboard_use(row, "read"))
"""

import ast

# Fields that are not run as expressions, or that must keep their form.
UNTOUCHED = {"annotation", "returns", "pattern", "type_params"}
# These hand a value on, or only test it, and read no cell of it.
HANDS_ON = (ast.Return, ast.Expr, ast.Lambda, ast.arguments, ast.If, ast.While, ast.UnaryOp)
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


def name_of(node):
    return getattr(node, "attr", getattr(node, "id", ""))


def wrapped(helper, node, detail):
    call = ast.parse("%s(0, %r)" % (helper, detail), mode="eval").body
    for part in ast.walk(call):
        ast.copy_location(part, node)
    call.args[0] = node
    return call


class Rewriter:
    def __init__(self, tree):
        functions = [node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        self.reads_no_cell = {"len", "print", "isinstance"}.union(functions)

    def expression(self, node, use):
        """The node, rewritten. `use` is what happens to its value, or None if no cell of it is read."""
        if isinstance(node, ast.Subscript):
            self.subscripts(node, ())
        elif isinstance(node, ast.Call):
            self.call(node)
        elif isinstance(node, ast.Compare) and len(node.ops) == 1 and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            node.left = self.expression(node.left, "read")
            node.comparators = [self.watched(node.comparators[0], ())]
        else:
            self.children(node)
        has_value = isinstance(node, (ast.Name, ast.Attribute, ast.Subscript, ast.Call))
        is_loaded = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        return wrapped("_rayboard_use", node, use) if use and has_value and is_loaded else node

    def watched(self, node, codes):
        return wrapped("_rayboard_watch", self.expression(node, None), codes)

    def subscripts(self, node, later_codes):
        codes = (code_of(node),) + later_codes
        node.slice = self.expression(node.slice, None)
        if isinstance(node.value, ast.Subscript):
            self.subscripts(node.value, codes)
        else:
            node.value = self.watched(node.value, codes)

    def call(self, node):
        name = name_of(node.func)
        if isinstance(node.func, ast.Attribute):
            owner = node.func.value
            if name == "get":
                node.func.value = self.watched(owner, ())
            elif name in ("index", "find", "count") and list(map(code_of, node.args)) == ["'R'"]:
                node.func.value = self.expression(owner, None)
            else:
                moves = name in ("reverse", "sort", "pop", "insert", "remove")
                node.func.value = self.expression(owner, "move" if moves else "read")
        else:
            node.func = self.expression(node.func, None)
        use = {"enumerate": "walk", "reversed": "reorder", "sorted": "reorder"}.get(name, "read")
        use = None if name in self.reads_no_cell else use
        node.args = [self.expression(argument, use) for argument in node.args]
        for keyword in node.keywords:
            keyword.value = self.expression(keyword.value, use)

    def children(self, node):
        for field, child in ast.iter_fields(node):
            if field in UNTOUCHED:
                continue
            use = use_of(node, field)
            if isinstance(child, ast.AST):
                setattr(node, field, self.expression(child, use))
            elif isinstance(child, list):
                child[:] = [self.expression(it, use) if isinstance(it, ast.AST) else it for it in child]


def use_of(parent, field):
    if field == "iter":
        return "walk"
    if isinstance(parent, ast.Starred):
        return "reorder"
    if isinstance(parent, (ast.Assign, ast.AnnAssign)):
        unpacks = any(isinstance(target, (ast.Tuple, ast.List)) for target in getattr(parent, "targets", []))
        return "read" if unpacks else None
    return None if isinstance(parent, HANDS_ON) else "read"


def rewrite(tree):
    Rewriter(tree).children(tree)
