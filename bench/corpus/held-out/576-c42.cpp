class Solution {
public:
    int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        constexpr long long MOD = 1e9 + 7;
        const int d[5] = {0, 1, 0, -1, 0};
        vector<long long> cur(m * n), nxt(m * n), exits(maxMove);
        cur[startRow * n + startColumn] = 1;

        for (auto& out : exits) {
            for (int id = 0; id < m * n; id++) {
                for (int t = 0; t < 4; t++) {
                    int r = id / n + d[t], c = id % n + d[t + 1];
                    auto& target = (r < 0 || r >= m || c < 0 || c >= n) ? out : nxt[r * n + c];
                    target = (target + cur[id]) % MOD;
                }
            }
            cur.swap(nxt);
        }
        return accumulate(exits.begin(), exits.end(), 0) % MOD;
    }
};
