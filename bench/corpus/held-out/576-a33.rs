impl Solution {
    pub fn find_paths(m: i32, n: i32, max_move: i32, start_row: i32, start_column: i32) -> i32 {
        let md: i64 = 1_000_000_007;
        let (h, w) = (m as usize, n as usize);
        let mut cur = vec![vec![0i64; w]; h];
        cur[start_row as usize][start_column as usize] = 1;
        let mut ans: i64 = 0;
        for _ in 0..max_move {
            let mut nx = vec![vec![0i64; w]; h];
            for i in 0..h {
                for j in 0..w {
                    let v = cur[i][j];
                    // edges
                    if i == 0 { ans += v; }
                    else if i == h - 1 { ans += v; }
                    if j == 0 { ans += v; }
                    if j == w - 1 { ans += v; }
                    ans %= md;

                    if i > 0 { nx[i - 1][j] += v; }
                    if i + 1 < h { nx[i + 1][j] += v; }
                    if j > 0 { nx[i][j - 1] += v; }
                    if j + 1 < w { nx[i][j + 1] += v; }
                }
            }
            cur = nx;
        }
        ans as i32
    }
}
