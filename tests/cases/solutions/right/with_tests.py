"""Not to be confused with numRookCaptures(board)."""
from __future__ import annotations
import unittest
from dataclasses import dataclass


@dataclass
class Gap:
    files: Undefined
    ranks: int


def RookBishopAttack(rook, bishop):
    gap = Gap(*(abs(ord(a) - ord(b)) for a, b in zip(rook, bishop)))
    print("rook", gap, end="")
    return "rook" if 0 in (gap.files, gap.ranks) else "bishop" if gap.files == gap.ranks else "neither"


assert RookBishopAttack("A1", "A2") == "a wrong test"
square = input("Square? ")
unittest.main()
