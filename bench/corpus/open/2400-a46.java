class Solution {
    HashMap<String, Long> hm = new HashMap<>();

    public int numberOfWays(int startPos, int endPos, int k) {
        return (int) count(startPos, endPos, k);
    }

    long count(int p, int target, int k) {
        if (Math.abs(p - target) > k) return 0;
        if (k == 0) return 1;

        String s = p + "" + k;
        if (hm.containsKey(s))
            return hm.get(s);

        long x = count(p - 1, target, k - 1);
        long y = count(p + 1, target, k - 1);
        long res = (x + y) % 1000000007L;
        hm.put(s, res);
        return res;
    }
}
