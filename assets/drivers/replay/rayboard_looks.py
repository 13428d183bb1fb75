"""Which square a read is about.

A wrong look is worse than none. Where the square is not sure, as in a grid that has been turned round, the
read is told as unplaced, and then nobody claims that a square was never looked at.
"""

SQUARES = [(row, column) for row in range(8) for column in range(8)]
# Each way to flip or turn a board, as the order of its cells. The first leaves it as it is.
TURNS = [
    [8 * rows[square[swap]] + columns[square[1 - swap]] for square in SQUARES]
    for swap in (0, 1)
    for rows in (range(8), range(7, -1, -1))
    for columns in (range(8), range(7, -1, -1))
]
# By id, because comparing two classes can run a learner's code.
LISTS, ROWS = {id(list), id(tuple)}, {id(list), id(tuple), id(str)}
PAIR_HOLDERS = LISTS | {id(set), id(frozenset)}
PLAIN = {id(int), id(bool), id(float), id(str), id(type(None))}


def is_grid(value):
    return id(type(value)) in LISTS and len(value) == 8 and all(id(type(row)) in ROWS and len(row) == 8 for row in value)


def is_pair(value):
    return id(type(value)) in LISTS and len(value) == 2 and type(value[0]) is int and type(value[1]) is int


def cells_of(puzzle, arguments):
    """The 64 letters of the position that these arguments stand for."""
    if puzzle == "grid":
        return sum(arguments[0], [])
    if puzzle == "pairs":
        pieces = {tuple(queen): "Q" for queen in arguments[0]}
        pieces[tuple(arguments[1])] = "K"
    else:
        pieces = {(8 - int(name[1]), ord(name[0]) - ord("A")): letter for name, letter in zip(arguments, "RB")}
    return [pieces.get(square, ".") for square in SQUARES]


class Looks:
    def __init__(self, puzzle, arguments, look, unplaced):
        self.cells, self.given = cells_of(puzzle, arguments), arguments[0]
        self.look, self.unplaced = look, unplaced
        # The duel has no rows and columns of its own, so a solution may number them in any way.
        self.has_own_numbers = puzzle != "squares"
        # Each is by id, and keeps its object, so that the id is not used again.
        self.rows, self.grids, self.piece_sets = {}, {}, {}
        self.trusts_given = self.trusts_built = True
        self.down_the_columns = self.passes_over_queens = 0
        self.queens = arguments[0] if puzzle == "pairs" else object()

    def use(self, value, how):
        """Notes a use that is no look: walk, read, reorder (into a copy) or move (in place)."""
        is_whole = is_grid(value)
        if is_whole:
            self.rows.update((id(row), (value, index)) for index, row in enumerate(value))
        elif id(value) not in self.rows:
            return self.use_pairs(value)
        if not (is_whole and how == "walk"):
            self.unplaced()
        if how in ("reorder", "move"):
            self.trusts_built = False
        if how == "move":
            self.trusts_given = False

    def use_pairs(self, value):
        """One pass over the queens fills a set or a grid. Any other tells where they are without a look."""
        if value is self.queens:
            self.passes_over_queens += 1
            if self.passes_over_queens > 1:
                self.unplaced()
        elif self.holds_pieces(value):
            self.unplaced()

    def read(self, value, key, place):
        """Notes `value[key]`. `place` is the grid and the index that the value has just been taken from."""
        if type(key) is slice:
            self.use(value, "read" if key.step is None else "reorder")
        elif issubclass(type(value), dict):
            self.test(key, value)
        elif type(key) is not int:
            self.use(value, "read")
        elif is_grid(value):
            if -8 <= key < 8:
                self.rows[id(value[key])] = (value, key)
            else:
                self.on_grid(value, key, None)
        elif place or id(value) in self.rows:
            grid, row = place or self.rows[id(value)]
            if place or [index for index, each in enumerate(grid) if each is value] == [row % 8]:
                self.on_grid(grid, row, key)
            else:
                self.unplaced()
        else:
            self.use_pairs(value)

    def write(self, value, key, item, place):
        """Notes `value[key] = item`, which may move the given pieces about."""
        grid, row = place or self.rows.get(id(value), (None, None))
        if grid is self.given and type(key) is int and -8 <= key < 8:
            if type(item) is str and item in ("p", "B") and item != self.cells[8 * (row % 8) + key % 8]:
                self.use(grid, "move")
        elif grid is self.given or value is self.given:
            self.use(self.given, "move")

    def test(self, item, holder):
        """Notes `item in holder`."""
        if is_pair(item) and self.holds_pieces(holder):
            if holder is self.queens and self.passes_over_queens:
                self.unplaced()
            self.look(item[0], item[1], False)
        elif not (type(item) is str and item == "R"):
            self.use(holder, "read")

    def on_grid(self, grid, row, column):
        if not (self.trusts_given if grid is self.given else self.trusts_built and self.is_upright(grid)):
            return self.unplaced()
        self.look(row, column, True)
        # A grid that is filled column by column is the board on its side.
        if (column, row) == SQUARES[self.down_the_columns % 64]:
            self.down_the_columns += 1
            self.trusts_built &= self.down_the_columns < 64
        else:
            self.down_the_columns = 0

    def is_upright(self, grid):
        """Whether a grid that the solution has built is not the position turned round."""
        if id(grid) not in self.grids:
            marks = [cell if id(type(cell)) in PLAIN else id(type(cell)) for row in grid for cell in row]
            fits = [self.fits([marks[index] for index in turn]) for turn in TURNS]
            is_plain = all(id(type(cell)) in PLAIN for row in grid for cell in row)
            may_be_upright = fits[0] or (is_plain and not any(fits))
            is_surely_upright = fits[0] and not any(fits[1:])
            self.grids[id(grid)] = (grid, may_be_upright if self.has_own_numbers else is_surely_upright)
        return self.grids[id(grid)][1]

    def fits(self, marks):
        """Whether the marks show some piece, and squares with the same letter all have the same mark."""
        return len(set(marks)) > 1 and len(set(zip(self.cells, marks))) == len(set(self.cells))

    def holds_pieces(self, holder):
        """Whether it has the squares of all the pieces of some kinds. Other pairs may be directions."""
        if holder is self.queens or id(holder) in self.piece_sets:
            return True
        keys = dict.keys(holder) if issubclass(type(holder), dict) else holder if id(type(holder)) in PAIR_HOLDERS else ()
        if not (self.has_own_numbers and 0 < len(keys) <= 64 and all(map(is_pair, keys))):
            return False
        squares = set(map(tuple, keys))
        letters = {letter for square, letter in zip(SQUARES, self.cells) if square in squares}
        if squares != {square for square, letter in zip(SQUARES, self.cells) if letter in letters}:
            return False
        self.piece_sets[id(holder)] = holder
        return True
