"""Answers the JSON lines of a file with python-chess, as the benchmark's yardstick."""

import json
import sys

import chess


def square(row, column):
    return chess.square(column, 7 - row)


def answer(case):
    board = chess.BaseBoard(None)
    if "board" in case:
        for row, cells in enumerate(case["board"]):
            for column, cell in enumerate(cells):
                if cell != ".":
                    board.set_piece_at(square(row, column), chess.Piece.from_symbol(cell))
        (rook,) = board.pieces(chess.ROOK, chess.WHITE)
        return len(board.attacks(rook) & board.pieces(chess.PAWN, chess.BLACK))
    if "rook" in case:
        rook, bishop = (chess.parse_square(case[name].lower()) for name in ("rook", "bishop"))
        board.set_piece_at(rook, chess.Piece.from_symbol("R"))
        board.set_piece_at(bishop, chess.Piece.from_symbol("b"))
        return "rook" if bishop in board.attacks(rook) else "bishop" if rook in board.attacks(bishop) else "neither"
    for queen in case["queens"]:
        board.set_piece_at(square(*queen), chess.Piece.from_symbol("q"))
    attackers = board.attackers(chess.BLACK, square(*case["king"]))
    pairs = sorted([7 - chess.square_rank(at), chess.square_file(at)] for at in attackers)
    return json.dumps(pairs, separators=(",", ":"))


with open(sys.argv[1]) as lines:
    for line in lines:
        print(answer(json.loads(line)))
