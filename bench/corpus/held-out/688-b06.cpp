class Solution {
public:
    double t[26][26][101];
    double f(int i,int j,int k,int &n){
        if(i<0 or j<0 or i>=n or j>=n) return 0;
        if(!k) return 1;
        double &r=t[i][j][k];
        if(r!=-1) return r;
        r=f(i+1,j+2,k-1,n)+f(i+1,j-2,k-1,n)+f(i-1,j+2,k-1,n)+f(i-1,j-2,k-1,n)
         +f(i+2,j+1,k-1,n)+f(i+2,j-1,k-1,n)+f(i-2,j+1,k-1,n)+f(i-2,j-1,k-1,n);
        return r*=0.125;
    }
    double knightProbability(int n, int k, int row, int column) {
        ios_base::sync_with_stdio(0);cin.tie(0);
        memset(t,-1,sizeof(t));
        return f(row,column,k,n);
    }
};
