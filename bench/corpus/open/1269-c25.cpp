class Solution {
public:
    int numWays(int steps, int arrLen) {
        const int kMod = 1e9 + 7;
        const int last = min(arrLen - 1, steps / 2);
        vector memo(steps + 1, vector<optional<int>>(last + 1));

        auto dfs = [&](int left, int pos) -> int {
            if (pos < 0 || pos > last) return 0;
            if (left == 0) return pos == 0;
            auto& slot = memo[left][pos];
            if (!slot) {
                long long sum = 0;
                for (int d : {-1, 0, 1}) sum += dfs(left - 1, pos + d);
                slot = sum % kMod;
            }
            return *slot;
        };
        return dfs(steps, 0);
    }
};
