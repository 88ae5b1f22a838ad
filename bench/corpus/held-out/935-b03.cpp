class Solution {
    static constexpr int P=1000000007;
    vector<vector<int>> adj(10);
    void add(int u,int v){ adj[u].push_back(v); adj[v].push_back(u); }
public:
    int knightDialer(int n) {
        add(0,4);add(0,6);add(1,6);add(1,8);add(2,7);
        add(2,9);add(3,4);add(3,8);add(4,9);add(6,7);
        vector<long> f(10,1);
        while(--n){
            vector<long> g(10);
            for(int u=0;u<10;u++) for(int v:adj[u]) (g[v]+=f[u])%=P;
            f.swap(g);
        }
        return accumulate(begin(f),end(f),0L)%P;
    }
};
