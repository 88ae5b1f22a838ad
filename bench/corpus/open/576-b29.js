var findPaths = function(m, n, maxMove, startRow, startColumn) {
    const P = 1e9 + 7, mk = () => Array(m).fill(Array(n).fill(0));
    let a = mk(), res = 0;
    a[startRow][startColumn] = 1;
    for (let t = 0; t < maxMove; t++) {
        const b = mk();
        a.forEach((row, i) => row.forEach((v, j) => {
            if (!v) return;
            for (const [x, y] of [[i-1,j],[i+1,j],[i,j-1],[i,j+1]]) {
                if (b[x]?.[y] === undefined) res = (res + v) % P;
                else b[x][y] += v;
            }
        }));
        a = b;
    }
    return res;
};
