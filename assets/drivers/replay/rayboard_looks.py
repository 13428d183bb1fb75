"""Which square a read is about.

A wrong look is worse than none. Where the square is not sure, as in a grid that has been turned round, there is no look.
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


def marks_of(grid):
    """Its cells, in a form that can be compared without running a learner's code."""
    return tuple(cell if id(type(cell)) in PLAIN else id(type(cell)) for row in grid for cell in row)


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
    def __init__(self, puzzle, arguments, look):
        self.cells, self.look = cells_of(puzzle, arguments), look
        # The duel has no rows and columns of its own, so a solution may number them in any way.
        self.has_own_numbers = puzzle != "squares"
        self.board = arguments[0] if puzzle == "grid" else []
        self.queens = arguments[0] if puzzle == "pairs" else object()
        self.board_rows = list(self.board)
        # Each is by id, and keeps its object, so that the id is not used again.
        self.rows = {id(row): (self.board, index) for index, row in enumerate(self.board)}
        self.piece_sets, self.is_upright_by_marks = {}, {}

    def read(self, value, key, place):
        """Notes `value[key]`. `place` is the grid and the index that the value has just been taken from."""
        if issubclass(type(value), dict):
            self.test(key, value)
        elif type(key) is not int:
            return
        elif is_grid(value):
            if -8 <= key < 8:
                self.rows[id(value[key])] = (value, key)
            else:
                self.on_grid(value, key, None)
        elif place or id(value) in self.rows:
            grid, row = place or self.rows[id(value)]
            if place or [index for index, each in enumerate(grid) if each is value] == [row % 8]:
                self.on_grid(grid, row, key)

    def test(self, item, holder):
        """Notes `item in holder`."""
        if is_pair(item) and self.holds_pieces(holder):
            self.look(item[0], item[1], False)

    def on_grid(self, grid, row, column):
        if is_grid(grid) and (self.is_board_in_place(grid) or self.is_upright(grid)):
            self.look(row, column, True)

    def is_board_in_place(self, grid):
        """Whether it is the argument, with no row, pawn or bishop moved."""
        has_same_rows = grid is self.board and all(now is then for now, then in zip(grid, self.board_rows))
        return has_same_rows and all(mark == letter for mark, letter in zip(marks_of(grid), self.cells) if mark in ("p", "B"))

    def is_board_unchanged(self, value):
        return bool(self.board_rows) and is_grid(value) and marks_of(value) == tuple(self.cells)

    def is_upright(self, grid):
        """Whether a grid shows the position as it stands, and in no way flipped or turned."""
        marks = marks_of(grid)
        if marks not in self.is_upright_by_marks:
            fits = [self.fits([marks[index] for index in turn]) for turn in TURNS]
            self.is_upright_by_marks[marks] = fits[0] and not any(fits[1:])
        return self.is_upright_by_marks[marks]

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
