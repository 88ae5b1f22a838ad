from functools import reduce

class Solution:
    def knightDialer(self, n: int) -> int:
        mod = 10 ^ 9 + 7
        pad = {
            "1": "68", "2": "79", "3": "48",
            "4": "390", "5": "", "6": "17",
            "7": "26", "8": "13", "9": "24",
            "0": "46",
        }

        def hop(counts, _):
            return {key: sum(counts[t] for t in targets) % mod for key, targets in pad.items()}

        final = reduce(hop, range(n - 1), dict.fromkeys(pad, 1))
        return sum(final.values()) % mod
