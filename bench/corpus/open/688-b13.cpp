class Solution {
public:
    vector<pair<int,int>> mv{{-2,-1},{-2,1},{-1,-2},{-1,2},{1,-2},{1,2},{2,-1},{2,1}};
    bool out(int x,int y,int n){ return x<0||x>=n||y<0||y>=n; }
    double solve(int n,int k,int x,int y,unordered_map<int,double> mp){
        if(k==0) return 1.0;
        if(out(x,y,n)) return 0.0;
        int key=k<<10|x<<5|y;
        if(mp.count(key)) return mp[key];
        double s=0;
        for(auto [a,b]:mv) s+=solve(n,k-1,x+a,y+b,mp)/8;
        return mp[key]=s;
    }
    double knightProbability(int n, int k, int row, int column) {
        unordered_map<int,double> mp;
        return solve(n,k,row,column,mp);
    }
};
