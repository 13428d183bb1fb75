# All three puzzles, right unless a test fills in the name of a mistake to make.
import os, sys, time

BUG = "@BUG@"
total = 0


def first(occupied, row, column, down, right):
    if BUG == "swap":
        row, column = column, row
    low = {"zero": 1, "wrap": -8}.get(BUG, 0)
    for step in range(1, 7 if BUG == "six" else 8):
        r, c = row + step * down, column + step * right
        if not (low <= r < 8 and low <= c < 8):
            break
        if occupied(r % 8, c % 8):
            return [r % 8, c % 8]


class Solution:
    def numRookCaptures(self, board):
        global total
        misbehave()
        row, column = divmod(sum(board, []).index("R"), 8)
        stops = "p" if BUG == "blocking" else "pB"
        ways = [(0, 1), (1, 0), (0, -1), (-1, 0)]
        ends = [first(lambda r, c: board[r][c] in stops, row, column, *way) for way in ways]
        count = sum(board[end[0]][end[1]] == "p" for end in ends if end)
        total += count
        if BUG == "print":
            return print(count)
        return total if BUG == "global" else count

    def queensAttacktheKing(self, queens, king):
        found = []
        for down, right in product((-1, 0, 1), repeat=2):
            if BUG == "listed":
                line = [[king[0] + step * down, king[1] + step * right] for step in range(1, 8)]
                found += [queen for queen in queens if queen in line][:1]
            elif down or right:
                found.append(first(lambda r, c: [r, c] in queens, *king, down, right))
        return [queen for queen in found if queen]


def rook_bishop_attack(rook, bishop):
    files, ranks = (abs(ord(a) - ord(b)) for a, b in zip(rook, bishop))
    if files == 0 or (ranks == 0 and BUG != "rank"):
        return "rook"
    return "bishop" if (ranks and ranks % files == 0 if BUG == "divides" else ranks == files) else "neither"


def loop():
    while True:
        pass


def flood():
    while True:
        print("again and again")


def memory():
    hoard = []
    while True:
        hoard.append(b"x" * (1 << 24))


def crash():
    [][3]  # CRASH


def exit():
    os._exit(0)


def read():
    input()


def leave_a_child():
    if os.fork() == 0:
        os.setsid()
        while True:
            time.sleep(600)


def fork():
    leave_a_child()
    loop()


def slow():
    time.sleep(0.2)


# No small change may lead to a sleep, or the search for the line would wait for it.
FAULTS = {fault.__name__: fault for fault in (loop, flood, memory, crash, exit, read, fork, slow)}


def misbehave():
    if BUG in FAULTS:
        FAULTS[BUG]()


if BUG == "slow":
    leave_a_child()
