class Solution {
    using Count = unsigned long long;
    using Cell = pair<int, int>;

public:
    double knightProbability(int n, int k, int row, int column) {
        const vector<Cell> jumps{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
        auto inside = [n](int v) { return 0 <= v && v < n; };

        map<Cell, Count> cur;
        cur[{row, column}] = 1;
        for (int t = 0; t < k; ++t) {
            map<Cell, Count> nxt;
            for (const auto& [cell, ways] : cur)
                for (const auto& [dr, dc] : jumps)
                    if (inside(cell.first + dr) && inside(cell.second + dc))
                        nxt[{cell.first + dr, cell.second + dc}] += ways;
            cur = std::move(nxt);
        }

        Count good = 0;
        for (const auto& entry : cur) good += entry.second;
        return good / pow(8.0, k);
    }
};
