class Solution {
    const int M=1e9+7;
    int d[5]={0,1,0,-1,0};
    int dfs(int r,int c,int left,int m,int n,vector<vector<vector<int>>>& memo){
        if(r<0||r>=m||c<0||c>=m) return 1;
        if(left<=0) return 0;
        if(memo[r][c][left]) return memo[r][c][left];
        int res=0;
        for(int t=0;t<4;t++) res=(res+dfs(r+d[t],c+d[t+1],left-1,m,n,memo))%M;
        return memo[r][c][left]=res;
    }
public:
    int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        vector memo(m,vector(n,vector<int>(maxMove+1)));
        return dfs(startRow,startColumn,maxMove,m,n,memo);
    }
};
