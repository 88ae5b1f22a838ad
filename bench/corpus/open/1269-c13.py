class Solution:
    def numWays(self, steps: int, arrLen: int) -> int:
        size = min(arrLen, steps // 2)
        row = [1] + [0] * (size - 1)

        def get(i):
            try:
                return row[i]
            except IndexError:
                return 0

        for _ in range(steps):
            row = [(get(i - 1) + get(i) + get(i + 1)) % 1000000007 for i in range(size)]

        return row[0]
