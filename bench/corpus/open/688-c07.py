class Solution(object):
    def knightProbability(self, n, k, row, column):
        """
        :type n: int
        :type k: int
        :type row: int
        :type column: int
        :rtype: float
        """
        dx = [2, 2, 1, 1, -1, -1, -2, -2]
        dy = [1, -1, 2, -2, 2, -2, 1, 1]

        def chance(x, y, moves):
            if min(x, y) < 0 or max(x, y) >= n:
                return 0
            if not moves:
                return 1
            total = 0
            for a, b in zip(dx, dy):
                total += 0.125 * chance(x + a, y + b, moves - 1)
            return total

        return chance(row, column, k)
