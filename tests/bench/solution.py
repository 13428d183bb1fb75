class Solution:
    def queensAttacktheKing(self, queens, king):
        taken, found = set(map(tuple, queens)), []
        for down in (-1, 0, 1):
            for right in (-1, 0, 1):
                for step in range(1, 8):
                    square = (king[0] + step * down, king[1] + step * right)
                    if square in taken:
                        found.append(list(square))
                        break
        return found


if __name__ == "__main__":
    import json

    print(json.dumps(Solution().queensAttacktheKing(**json.loads(input()))))
