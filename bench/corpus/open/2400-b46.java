class Solution {
    public int numberOfWays(int startPos, int endPos, int k) {
        int d = Math.abs(startPos - endPos);
        if (d > k || k-d & 1 == 1) return 0;
        int[] c = new int[k+1];
        c[0] = 1;
        for (int i = 1; i <= k; i++)
            for (int j = 1; j <= i; j++)
                c[j] = (c[j] + c[j-1]) % 1000000007;
        return c[(k-d)/2];
    }
}
