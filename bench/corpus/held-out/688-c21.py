class Solution:
    MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))

    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        blank = [[0.0] * n for _ in range(n)]
        board = [[float((i, j) == (row, column)) for j in range(n)] for i in range(n)]

        for _ in range(k):
            after = blank.copy()
            for i, line in enumerate(board):
                for j, p in enumerate(line):
                    if not p:
                        continue
                    for di, dj in self.MOVES:
                        if i + di in range(n) and j + dj in range(n):
                            after[i + di][j + dj] += p / 8
            board = after

        return sum(map(sum, board))
