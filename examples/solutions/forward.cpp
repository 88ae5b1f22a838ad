// A layer holds the chance of standing on each square.
const int LEAPS[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        vector previous(n, vector(n, 0.0));
        previous[row][column] = 1;
        for (int h = 1; h <= k; h++) {
            vector current(n, vector(n, 0.0));
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    for (auto [di, dj] : LEAPS) {
                        int x = i + di, y = j + dj;
                        if (0 <= x && x < n && 0 <= y && y < n) current[x][y] += previous[i][j] / 8;
                    }
                }
            }
            previous = current;
        }
        double total = 0;
        for (auto& line : previous) total += accumulate(line.begin(), line.end(), 0.0);
        return total;
    }
};
