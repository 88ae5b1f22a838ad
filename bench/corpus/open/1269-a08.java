class Solution {
    Map<int[], Integer> map = new HashMap<>();
    int len;
    public int numWays(int steps, int arrLen) {
        len = arrLen;
        return ways(0, steps);
    }
    int ways(int pos, int rem){
        if(pos < 0 || pos >= len || pos > rem) return 0;
        if(rem == 0) return 1;
        int[] state = new int[]{pos, rem};
        if(map.containsKey(state)) return map.get(state);

        int stay = ways(pos, rem-1);
        int goL = ways(pos-1, rem-1);
        int goR = ways(pos+1, rem-1);
        int all = (stay + goL + goR) % 1000000007;
        map.put(state, all);
        return all;
    }
}
