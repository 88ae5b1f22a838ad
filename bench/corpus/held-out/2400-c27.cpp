class Solution {
    static constexpr int SHIFT = 1000;
    using Line = array<int, 2 * SHIFT + 1>;

public:
    int numberOfWays(int startPos, int endPos, int k) {
        auto add = [](int& a, int b) { a = (a + b) % 1000000007; };

        Line now{};
        now[startPos + SHIFT] = 1;
        while (k--) {
            Line later{};
            for (size_t x = 0; x < now.size(); ++x) {
                if (x > 0) add(later[x - 1], now[x]);
                if (x + 1 < now.size()) add(later[x + 1], now[x]);
            }
            now = later;
        }
        return now[endPos + SHIFT];
    }
};
