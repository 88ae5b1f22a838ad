class Solution {
public:
    #define vi vector<int>
    const int N=1e9+7;
    int f(int pos,int st,int len,vector<vi>&dp){
        if(pos<0||pos>=len) return 0;
        if(st==0) return pos==0;
        if(dp[st][pos]!=-1) return dp[st][pos];
        return dp[st][pos]=(0LL+f(pos+1,st-1,len,dp)+f(pos-1,st-1,len,dp)+f(pos,st-1,len,dp))%N;
    }
    int numWays(int steps, int arrLen) {
        vector<vi> dp(steps+1,vi(arrLen,-1));
        return f(0,steps,arrLen,dp);
    }
};
