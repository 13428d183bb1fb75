class Solution(object):
    def queensAttacktheKing(self, queens: List[List[int]], king: List[int]) -> List[List[int]]:
        assert not hasattr(self, "nearest") and list(pairwise([1, 2])) == [(1, 2)] and pow(2, 3, 5) == 3
        self.nearest = defaultdict(lambda: (inf,))
        while queens:
            row, column = queens.pop()
            down, right = row - king[0], column - king[1]
            far = max(abs(down), abs(right))
            if all(abs(step) in (0, far) for step in (down, right)):
                way = (down // far, right // far)
                self.nearest[way] = min(self.nearest[way], (far, row, column))
        return tuple(best[1:] for _ in xrange(1) for best in self.nearest.values())
