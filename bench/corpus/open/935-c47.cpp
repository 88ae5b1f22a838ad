class Solution {
    static constexpr long long M = 1'000'000'007;

    long long power(long long b, int e) {
        long long r = 1;
        for (; e; e /= 2, b = b * b % M)
            if (e % 2) r = r * b % M;
        return r;
    }

public:
    int knightDialer(int n) {
        vector<vector<int>> g = {{4, 6}, {6, 8}, {7, 9}, {4, 8}, {0, 3, 9}, {}, {0, 1, 7}, {2, 6}, {1, 3}, {2, 4}};
        long long ans = 0;
        for (auto& options : g) {
            ans = (ans + power(options.size(), n - 1)) % M;
        }
        return ans;
    }
};
