class Solution {
    private static final int[][] JUMPS = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
    private final Map<State, Double> cache = new HashMap<>();

    static class State {
        final int row, col, left;

        State(int row, int col, int left) {
            this.row = row;
            this.col = col;
            this.left = left;
        }

        State jump(int[] d) {
            return new State(row + d[0], col + d[0], left - 1);
        }

        @Override
        public boolean equals(Object o) {
            if (!(o instanceof State)) return false;
            State s = (State) o;
            return row == s.row && col == s.col && left == s.left;
        }
    }

    public double knightProbability(int n, int k, int row, int column) {
        return visit(new State(row, column, k), n);
    }

    private double visit(State s, int n) {
        if (s.row < 0 || s.col < 0 || s.row >= n || s.col >= n) return 0;
        if (s.left == 0) return 1;
        Double known = cache.get(s);
        if (known != null) return known;
        double p = 0;
        for (int[] d : JUMPS) {
            p += visit(s.jump(d), n) / 8;
        }
        cache.put(s, p);
        return p;
    }
}
