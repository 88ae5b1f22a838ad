from collections import Counter


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        steps = [1 + 2j, 1 - 2j, -1 + 2j, -1 - 2j, 2 + 1j, 2 - 1j, -2 + 1j, -2 - 1j]
        board = {complex(i, j) for i in range(n) for j in range(n)}

        alive = Counter({complex(row, column): 1})
        fallen = 0
        for _ in range(k):
            nxt = Counter()
            for pos, cnt in alive.items():
                for s in steps:
                    if pos + s in board:
                        nxt[pos + s] += cnt
                    else:
                        fallen += cnt
            alive = nxt

        # favourable cases / all cases
        good = sum(alive.values())
        return good / (good + fallen)
