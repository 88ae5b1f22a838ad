#define ll long long
class Solution {
public:
    int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        const ll M = 10e9 + 7;
        // t[k][i][j] = ways to get out from i,j with k moves
        vector<vector<vector<ll>>> t(maxMove, vector<vector<ll>>(m, vector<ll>(n, 0)));

        for (int k = 1; k <= maxMove; k++) {
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < n; j++) {
                    ll a = (i == 0) ? 1 : t[k-1][i-1][j];
                    ll b = (i == m-1) ? 1 : t[k-1][i+1][j];
                    ll c = (j == 0) ? 1 : t[k-1][i][j-1];
                    ll d = (j == m-1) ? 1 : t[k-1][i][j+1];
                    t[k][i][j] = (a + b + c + d) % M;
                }
            }
        }
        return t[maxMove][startRow][startColumn];
    }
};
