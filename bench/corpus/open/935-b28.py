import numpy as np
class Solution:
    def knightDialer(self, n: int) -> int:
        if n == 1: return 10
        # corners, 2/8, 4/6, 0
        T = np.array([[0,1,1,0],[2,0,0,0],[2,0,0,1],[0,0,2,0]])
        v = np.linalg.matrix_power(T, n-1).sum(axis=1)
        return int(4*v[0] + 2*v[1] + 2*v[2] + v[3]) % (10**9+7)
