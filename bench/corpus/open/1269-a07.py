class Solution:
    def numWays(self, steps: int, arrLen: int) -> int:
        P = 10**9 + 7
        where = {0: 1}
        for i in range(steps):
            w2 = {}
            for spot, howmany in where.items():
                for delta in (-1, 0, 1):
                    z = spot + delta
                    if z >= 0 and z < arrLen:
                        w2[z] = ((w2.get(z, 0) + howmany) % P
            where = w2
        # print(where)
        return where[0]
