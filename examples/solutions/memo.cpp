// f(h, i, j) is the chance of surviving h moves from (i, j).
const int LEAPS[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        vector cache(k + 1, vector(n, vector(n, -1.0)));
        function<double(int, int, int)> f = [&](int h, int i, int j) {
            if (cache[h][i][j] >= 0) return cache[h][i][j];
            double total = 0;
            for (auto [di, dj] : LEAPS) {
                int x = i + di, y = j + dj;
                if (h > 0 && 0 <= x && x < n && 0 <= y && y < n) total += f(h - 1, x, y);
            }
            cache[h][i][j] = h > 0 ? total / 8 : 1;
            return cache[h][i][j];
        };
        return f(k, row, column);
    }
};
