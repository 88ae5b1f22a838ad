class Solution:
    def numberOfWays(self, startPos: int, endPos: int, k: int) -> int:
        dist = abs(startPos-endPos)
        if dist>k:
            return 0
        back = (k-dist)//2

        # pascal triangle
        line = [1]
        for i in range(k):
            nl = [1]
            for j in range(len(line)-1):
                nl.append(line[j]+line[j+1])
            nl.append(1)
            line = nl
        return line[back]
