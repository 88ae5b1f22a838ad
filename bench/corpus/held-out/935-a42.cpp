class Solution {
    const int MOD = 1000000007;
    using mat = vector<vector<int>>;
    mat mul(mat &A, mat &B){
        mat C(10, vector<int>(10));
        for(int i=0;i<10;i++)
            for(int j=0;j<10;j++)
                for(int k=0;k<10;k++)
                    C[i][j] = (C[i][j] + (A[i][k]*B[k][j])%MOD)%MOD;
        return C;
    }
public:
    int knightDialer(int n) {
        // matrix expo from the lecture, O(log n)
        vector<vector<int>> adj = {{4,6},{6,8},{7,9},{4,8},{0,3,9},{},{0,1,7},{2,6},{1,3},{2,4}};
        mat T(10, vector<int>(10)), R(10, vector<int>(10));
        for(int i=0;i<10;i++){
            R[i][i]=1;
            for(int x:adj[i]) T[i][x]=1;
        }
        int p=n-1;
        while(p){
            if(p&1) R=mul(R,T);
            T=mul(T,T);
            p>>=1;
        }
        long long ans=0;
        for(auto &r:R) for(int x:r) ans+=x;
        return ans%MOD;
    }
};
