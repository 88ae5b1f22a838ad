class Solution {
    public int numWays(int steps, int arrLen) {
        int mod = 1000000007, w = Math.min(steps, arrLen);
        long[] prev = new long[w], cur = new long[w];
        prev[0] = 1;
        for (int s = 0; s < steps; s++) {
            for (int i = 0; i < w; i++) {
                long l = i > 0 ? prev[i-1] : 0, r = i < w-1 ? prev[i+1] : 0;
                cur[i] = prev[i] + l + r % mod;
            }
            prev = cur;
        }
        return prev[0];
    }
}
