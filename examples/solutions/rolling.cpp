// A layer reads only the one before it, so two take turns.
const int LEAPS[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        vector previous(n, vector(n, 1.0));
        vector current(n, vector(n, 0.0));
        for (int h = 1; h <= k; h++) {
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    double total = 0;
                    for (auto [di, dj] : LEAPS) {
                        int x = i + di, y = j + dj;
                        if (0 <= x && x < n && 0 <= y && y < n) total += previous[x][y];
                    }
                    current[i][j] = total / 8;
                }
            }
            swap(previous, current);
        }
        return previous[row][column];
    }
};
