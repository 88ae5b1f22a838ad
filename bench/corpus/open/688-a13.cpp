class Solution {
public:
    typedef long long num;
    double knightProbability(int n, int k, int row, int column) {
        int dr[8]={-2,-2,-1,-1,1,1,2,2};
        int dc[8]={-1,1,-2,2,-2,2,-1,1};
        vector<vector<vector<num>>> ways(k+1, vector<vector<num>>(n, vector<num>(n,0)));
        for(int i=0;i<n;i++)
            for(int j=0;j<n;j++)
                ways[0][i][j]=1;

        for(int m=1;m<=k;m++){
            for(int i=0;i<n;i++){
                for(int j=0;j<n;j++){
                    for(int d=0;d<8;d++){
                        int x=i+dr[d], y=j+dc[d];
                        if(x<0||y<0||x>=n||y>=n) continue;
                        ways[m][i][j]+=ways[m-1][x][y];
                    }
                }
            }
        }
        // favourable / total
        return (double)ways[k][row][column]/pow(8,k);
    }
};
