class Solution {
    Map<int[], Long> map = new HashMap<>();
    public int numWays(int steps, int arrLen) {
        return (int) ways(0, steps, arrLen, 1000000007L);
    }
    private long ways(int idx, int rem, int len, long mod) {
        if (idx < 0 || idx == len || idx > rem) return 0;
        if (rem == 0) return 1;
        int[] key = {idx, rem};
        if (map.containsKey(key)) return map.get(key);
        long stay = ways(idx, rem - 1, len, mod);
        long l = ways(idx - 1, rem - 1, len, mod);
        long r = ways(idx + 1, rem - 1, len, mod);
        map.put(key, (stay + l + r) % mod);
        return map.get(key);
    }
}
