class Solution {
    HashMap<String,Double> hm=new HashMap<>();
    int xs[]={-2,-2,-1,-1,1,1,2,2};
    int ys[]={-1,1,-2,2,-2,2,-1,1};
    public double knightProbability(int n, int k, int row, int column) {
        return rec(n,k,row,column);
    }
    double rec(int n,int k,int r,int c){
        int edge=Math.min(Math.min(r,c),Math.min(n-1-r,n-1-c));
        if(edge<0) return 0;
        if(edge>=k) return 1;
        String key=""+r+c+k;
        if(hm.containsKey(key)) return hm.get(key);
        double ans=0;
        for(int i=0;i<8;i++) ans+=0.125*rec(n,k-1,r+xs[i],c+ys[i]);
        hm.put(key,ans);
        return ans;
    }
}
