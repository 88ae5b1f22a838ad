class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        dx = [1, 2, 2, 1, -1, -2, -2, -1]
        dy = [2, 1, -1, -2, -2, -1, 1, 2]
        board = [[0 for i in range(n)] for j in range(n)]
        board[row][column] = 1

        for step in range(k):
            board2 = [[0]*n]*n
            for i in range(n):
                for j in range(n):
                    for d in range(8):
                        x = i+dx[d]
                        y = j+dy[d]
                        if 0 <= x < n and 0 <= y < n:
                            board2[x][y] += board[i][j]*0.125
            board = board2
            #print(board)

        total = 0
        for r in board:
            total = total + sum(r)
        return total
