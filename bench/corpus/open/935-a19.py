class Solution:
    def knightDialer(self, n: int) -> int:
        # 1 2 3
        # 4 5 6
        # 7 8 9
        # * 0 #
        M = 1000000007
        cnt = [1]*10
        for i in range(n-1):
            old = cnt
            cnt[0] = (old[4] + old[6]) % M
            cnt[1] = (old[6] + old[8]) % M
            cnt[2] = (old[7] + old[9]) % M
            cnt[3] = (old[4] + old[8]) % M
            cnt[4] = (old[0] + old[3] + old[9]) % M
            cnt[5] = 0
            cnt[6] = (old[0] + old[1] + old[7]) % M
            cnt[7] = (old[2] + old[6]) % M
            cnt[8] = (old[1] + old[3]) % M
            cnt[9] = (old[2] + old[4]) % M
        return sum(cnt)
