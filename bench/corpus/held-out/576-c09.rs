impl Solution {
    pub fn find_paths(m: i32, n: i32, max_move: i32, start_row: i32, start_column: i32) -> i32 {
        let (m, n) = (m as usize, n as usize);
        // frame of ones around the field
        let mut dp = vec![vec![1; n + 2]; m + 2];
        dp[1..=m].iter_mut().for_each(|row| row[1..=n].fill(0));

        for _ in 1..max_move {
            let old: Vec<Vec<i32>> = dp.clone();
            for i in 1..=m {
                for j in 1..=n {
                    let around = [old[i - 1][j], old[i + 1][j], old[i][j - 1], old[i][j + 1]];
                    dp[i][j] = around.iter().sum::<i32>() % 1_000_000_007;
                }
            }
        }
        dp[start_row as usize + 1][start_column as usize + 1]
    }
}
