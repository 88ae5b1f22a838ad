class Solution {
public:
    bool ok(int a,int b,int n){ return a>=0 and b>=0 and a<n and b<n; }
    double knightProbability(int n, int k, int row, int column) {
        vector<vector<double>> curr(n, vector<double>(n, 0));
        curr[row][column] = 1;
        int X[] = {2,1,-1,-2,-2,-1,1,2};
        int Y[] = {1,2,2,1,-1,-2,-2,-1};
        while(k--){
          vector<vector<double>> nex(n, vector<int>(n, 0));
          for(int i = 0; i < n; i++)
          for(int j = 0; j < n; j++){
              if(curr[i][j] == 0) continue;
              for(int z = 0; z < 8; z++)
                  if(ok(i+X[z], j+Y[z], n)) nex[i+X[z]][j+Y[z]] += curr[i][j]/8.0;
          }
          curr = nex;
        }
        double s = 0;
        for(auto &v: curr) for(auto p: v) s += p;
        //cout<<s<<endl;
        return s;
    }
};
