class Solution:
    def onBoard(self, a, b, n):
        if 0 < a < n and 0 < b < n:
            return True
        return False

    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        horse = defaultdict(float)
        horse[(row, column)] = 1.0
        while k > 0:
            nxt = defaultdict(float)
            for (a, b), pr in horse.items():
                for da in (-2, -1, 1, 2):
                    for db in (-2, -1, 1, 2):
                        if abs(da) == abs(db): continue
                        if self.onBoard(a+da, b+db, n):
                            nxt[(a+da, b+db)] += pr/8
            horse = nxt
            k -= 1
        # print(dict(horse))
        return sum(horse.values())
