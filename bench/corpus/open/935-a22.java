class Solution {
    int[][] next = {{4,6},{6,8},{7,9},{4,8},{3,9,0},{},{1,7,0},{2,6},{1,3},{2,4}};
    int MOD = 1_000_000_007;

    public int knightDialer(int n) {
        int result = 0;
        for (int start = 0; start <= 9; start++) {
            result = (result + dial(start, n - 1)) % MOD;
        }
        return result;
    }

    public int dial(int digit, int jumps) {
        HashMap<Integer,Integer> saved = new HashMap<>();
        if (jumps == 0) return 1;
        int code = jumps * 10 + digit;
        if (saved.containsKey(code)) {
            return saved.get(code);
        }
        int c = 0;
        for (int nb : next[digit]) {
            c = (c + dial(nb, jumps - 1)) % MOD;
        }
        saved.put(code, c);
        return c;
    }
}
