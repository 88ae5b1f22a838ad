class Solution {
    public int numberOfWays(int startPos, int endPos, int k) {
        Map<Integer, Long> layer = new HashMap<>();
        layer.put(startPos, 1L);

        for (int i = 0; i < k; i++) {
            Map<Integer, Long> following = new HashMap<>();
            layer.forEach((pos, ways) -> {
                following.merge(pos - 1, ways, Solution::addMod);
                following.merge(pos + 1, ways, Solution::addMod);
            });
            layer = following;
        }
        return (int) layer.getOrDefault(endPos, 0L);
    }

    private static long addMod(long a, long b) {
        return (a + b) % 1_000_000_007;
    }
}
