function knightDialer(n: number): number {
    const MODULO = 10 ** 9 + 7
    const paths = [[4,6],[6,8],[7,9],[4,8],[0,3,9],[],[0,1,7],[2,6],[1,3],[2,4]]
    const dp: number[][] = new Array(n + 1).fill(new Array(10).fill(0))

    for (let d = 0; d < 10; d++) dp[1][d] = 1

    for (let len = 2; len < n; len++) {
        for (let d = 0; d < 10; d++) {
            let acc = 0
            for (let p of paths[d]) {
                acc += dp[len - 1][p]
            }
            dp[len][d] = acc % MODULO
        }
    }
    //console.table(dp)
    return dp[n].reduce((x, y) => x + y, 0)
};
