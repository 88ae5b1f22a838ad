class Solution {
    private static final long MOD = 1_000_000_007L;

    public int numberOfWays(int startPos, int endPos, int k) {
        int distance = Math.abs(startPos - endPos);
        if (distance > k || (k - distance) % 2 != 0) {
            return 0;
        }
        return (int) choose(k, (k - distance) / 2);
    }

    private long choose(int n, int r) {
        return LongStream.rangeClosed(1, r)
                .reduce(1L, (acc, i) -> acc * (n - i + 1) / i % MOD);
    }
}
