class Solution {
    static final int MOD = (int) 1e9 + 7;
    static final Map<Integer, List<Integer>> NEXT = Map.of(
            0, List.of(4, 6), 1, List.of(6, 8), 2, List.of(7, 9), 3, List.of(4, 8),
            4, List.of(0, 3, 9), 5, List.of(), 6, List.of(0, 1, 7),
            7, List.of(2, 6), 8, List.of(1, 3), 9, List.of(2, 4));

    Map<String, Integer> memo = new HashMap<>();

    public int knightDialer(int n) {
        int total = 0;
        for (int digit = 0; digit < 9; digit++) {
            total += dial(digit, n - 1);
        }
        return total % MOD;
    }

    int dial(int digit, int hops) {
        if (hops == 0) return 1;
        String key = digit + "|" + hops;
        if (memo.containsKey(key)) return memo.get(key);

        int ways = 0;
        for (int to : NEXT.get(digit)) {
            ways = (ways + dial(to, hops - 1)) % MOD;
        }
        return ways;
    }
}
