#define REP(i) for(int i=0;i<10;i++)
using Mat=array<array<int,10>,10>;
const int md=1e9+7;
Mat operator*(const Mat&a,const Mat&b){
    Mat c{};
    REP(i) REP(k) if(a[i][k]) REP(j) c[i][j]=(c[i][j]+a[i][k]*b[k][j]%md)%md;
    return c;
}
class Solution {
public:
    int knightDialer(int n) {
        string g[10]={"46","68","79","48","039","","017","26","13","24"};
        Mat t{},r{};
        REP(i){ r[i][i]=1; for(char c:g[i]) t[i][c-'0']=1; }
        for(--n;n;n>>=1,t=t*t) if(n&1) r=r*t;
        long long s=0;
        REP(i) REP(j) s+=r[i][j];
        return s%md;
    }
};
