import numpy as np


class Solution:
    def knightDialer(self, n: int) -> int:
        keys = [(r, c) for r in range(3) for c in range(3)] + [(3, 1)]
        adj = np.array(
            [[int(abs((r1 - r2) * (c1 - c2)) == 2) for r2, c2 in keys] for r1, c1 in keys],
            dtype=np.int64,
        )
        walks = np.linalg.matrix_power(adj, n - 1)
        return int(walks.sum()) % (10**9 + 7)
