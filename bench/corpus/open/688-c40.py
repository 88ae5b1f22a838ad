class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        def neighbours(cell):
            r, c = cell
            for a, b in ((1, 2), (2, 1)):
                for sa, sb in product((1, -1), repeat=2):
                    nr, nc = r + a * sa, c + b * sb
                    if 0 <= nr < n and 0 <= nc < n:
                        yield nr, nc

        frontier = {(row, column)}
        answer = 1.0
        for _ in range(k):
            landed = [nxt for cell in frontier for nxt in neighbours(cell)]
            if not landed:
                return 0.0
            answer *= len(landed) / (8 * len(frontier))
            frontier = set(landed)
        return answer
