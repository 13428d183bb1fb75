class Solution:
    def numRookCaptures(self, board):
        for r in range(8):
            if "R" in board[r]:
                row, col = r, board[r].index("R")
        count = 0
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            y, x = row + dr, col + dc
            while 0 < y < 8 and 0 <= x < 8:
                if board[y][x] != ".":
                    count += board[y][x] == "p"
                    break
                y, x = y + dr, x + dc
        return count
