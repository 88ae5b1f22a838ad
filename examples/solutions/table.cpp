// f[h][i][j] is the chance of surviving h moves from (i, j).
const int LEAPS[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        vector f(k + 1, vector(n, vector(n, 1.0)));
        for (int h = 1; h <= k; h++) {
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    double total = 0;
                    for (auto [di, dj] : LEAPS) {
                        int x = i + di, y = j + dj;
                        if (0 <= x && x < n && 0 <= y && y < n) total += f[h - 1][x][y];
                    }
                    f[h][i][j] = total / 8;
                }
            }
        }
        return f[k][row][column];
    }
};
